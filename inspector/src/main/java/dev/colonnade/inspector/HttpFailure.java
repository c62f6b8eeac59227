package dev.colonnade.inspector;

/** Ends a request with a status, and a message for the person at the page. */
final class HttpFailure extends RuntimeException {
  static final int BAD_REQUEST = 400;
  static final int UNAUTHORIZED = 401;
  static final int FORBIDDEN = 403;
  static final int NOT_FOUND = 404;
  static final int WRONG_METHOD = 405;
  static final int GONE = 410;
  static final int TOO_LARGE = 413;
  static final int TOO_MANY = 429;
  static final int FAULT = 500;
  static final int STOPPED = 503;

  private static final long serialVersionUID = 1L;

  final int status;

  HttpFailure(int status, String message) {
    super(message);
    this.status = status;
  }

  /**
   * The runtime refuses a call with one of two exceptions. Anything else is a fault in some code.
   */
  static HttpFailure of(Throwable cause) {
    boolean refused =
        cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
    return new HttpFailure(refused ? BAD_REQUEST : FAULT, describe(cause));
  }

  static String describe(Throwable cause) {
    boolean speaksForItself =
        cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
    String message = cause.getMessage();
    return speaksForItself && message != null ? message : cause.toString();
  }
}
