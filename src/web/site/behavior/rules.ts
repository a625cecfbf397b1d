import "../../no-eval.ts";

export { checklistRequest, contactRequest } from "../../../model/site-forms.ts";
