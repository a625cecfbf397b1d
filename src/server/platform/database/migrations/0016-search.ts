import { sql } from "kysely";
import { COLUMN_TYPES, type Migration } from "../column-types.ts";

const nameOf = (row: string) => `substr(${row}.search_text, 1, instr(${row}.search_text || char(9), char(9)) - 1)`;
const restOf = (row: string) => `substr(${row}.search_text, instr(${row}.search_text || char(9), char(9)))`;

const ADD = `
  insert into trigram_rows (finding_id) values (new.id);
  insert into trigram_index (rowid, name, rest) values (last_insert_rowid(), ${nameOf("new")}, ${restOf("new")});`;
const REMOVE = `
  delete from trigram_index where rowid = (select number from trigram_rows where finding_id = old.id);
  delete from trigram_rows where finding_id = old.id;`;

const SQLITE = [
  // The index knows a row by a number, and a vacuum may change the findings' own.
  "create table trigram_rows (number integer primary key, finding_id text not null unique)",
  `create virtual table trigram_index using fts5 (
    name, rest, content = '', contentless_delete = 1, detail = column, tokenize = 'trigram case_sensitive 1')`,
  "insert into trigram_rows (finding_id) select id from findings",
  `insert into trigram_index (rowid, name, rest)
    select number, ${nameOf("findings")}, ${restOf("findings")} from trigram_rows cross join findings on id = finding_id`,
  `create trigger trigrams_added after insert on findings begin ${ADD} end`,
  `create trigger trigrams_removed after delete on findings begin ${REMOVE} end`,
  `create trigger trigrams_changed after update of search_text on findings
    when new.search_text != old.search_text begin ${REMOVE} ${ADD} end`,
];

const POSTGRES = [
  `do $$ begin
    create extension if not exists pg_trgm;
    create index findings_by_name_trigrams on findings using gin (split_part(search_text, E'\\t', 1) gin_trgm_ops);
    create index findings_by_text_trigrams on findings using gin (search_text gin_trgm_ops);
  exception when insufficient_privilege or feature_not_supported or undefined_file or undefined_object then
    raise warning 'Without pg_trgm, a search of many findings is slower.';
  end $$`,
];

/** Indexes of the findings' text. They hold nothing of their own, so they are never copied and can be built again. */
export const search: Migration = async (db, types) => {
  for (const statement of types === COLUMN_TYPES.sqlite ? SQLITE : POSTGRES) await sql.raw(statement).execute(db);
};
