import { urlOf } from "../browser/address";
import { getCreateKey, getKey, isSession, setKey } from "../browser/identity";
import { askWhoPlays } from "./session";

/** A refusal. With no answer from the server the code is `offline` and the status 0. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly status: number,
    message: string = code,
    readonly body: unknown = null,
  ) {
    super(message);
  }

  /** Whether the same request may work a moment later. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

export type Call = {
  /** GET, or POST when there is a body. */
  method?: string;
  /** Sent as JSON, unless it is a Blob or a File. */
  body?: unknown;
  token?: string | null;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** For what only this very session may do, so that it is never sent again as somebody else. */
  once?: boolean;
};

/** Calls `api/v1/PATH` and gives the response as it is, for a download. Throws `ApiError`. */
export async function request(path: string, call: Call = {}): Promise<Response> {
  const key = getKey();
  try {
    return await fetchAs(key, path, call);
  } catch (error) {
    if ((error as ApiError).code !== "bad_key") throw error;
    if (getKey() === key) await (isSession(key) ? askWhoPlays(key) : setKey(null));
    if (call.once) throw error;
    return fetchAs(getKey(), path, call);
  }
}

async function fetchAs(key: string, path: string, { method, body, token, headers, signal }: Call): Promise<Response> {
  const json = body !== undefined && !(body instanceof Blob);
  const createKey = getCreateKey();
  const response = await fetch(urlOf(`api/v1/${path}`), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: json ? JSON.stringify(body) : body,
    headers: {
      "Pistas-Key": key,
      ...(createKey && body !== undefined && { "Pistas-Create-Key": createKey }),
      ...(json && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
    signal,
  }).catch(offline);
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  const code = answer?.error?.code ?? (response.status >= 500 ? "unavailable" : "unknown");
  throw new ApiError(code, response.status, answer?.error?.message, answer);
}

/** Calls `api/v1/PATH` and gives its JSON. Throws `ApiError`. */
export async function api<T>(path: string, call?: Call): Promise<T> {
  const response = await request(path, call);
  return response.status === 204 ? (undefined as T) : response.json().catch(offline);
}

function offline(): never {
  throw new ApiError("offline", 0);
}
