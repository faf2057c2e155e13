/** An answer other than success, as GitHub would give it. */
export class HttpError extends Error {
  constructor(status, message, { headers = {}, errors } = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
    this.errors = errors;
  }
}

export const notFound = (message = "Not Found") => new HttpError(404, message);

export function invalid(resource, field, message, code = "custom") {
  return new HttpError(422, "Validation Failed", { errors: [{ resource, field, code, message }] });
}

/** Returns the value, or answers 404 if there is none. */
export function found(value, message) {
  if (!value) throw notFound(message);
  return value;
}
