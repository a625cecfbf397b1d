import { EventEmitter } from "node:events";

interface Topics {
  /** A session, a key or a membership of this user has ended or changed, so their open streams must be checked again. */
  "access-changed": { user_id: string };
}

export type Events = ReturnType<typeof createEvents>;

/** Tells other parts of the server of a change, once it is committed. */
export function createEvents() {
  const emitter = new EventEmitter().setMaxListeners(0);
  return {
    publish<Topic extends keyof Topics>(topic: Topic, payload: Topics[Topic]): void {
      emitter.emit(topic, payload);
    },
    /** Returns the function that stops listening. */
    subscribe<Topic extends keyof Topics>(topic: Topic, listener: (payload: Topics[Topic]) => void): () => void {
      emitter.on(topic, listener);
      return () => void emitter.off(topic, listener);
    },
  };
}
