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
    return new HttpFailure(isRefusal(cause) ? BAD_REQUEST : FAULT, describe(cause));
  }

  /** It never throws, although the message of a user's exception is user code too. */
  static String describe(Throwable cause) {
    try {
      String message = cause.getMessage();
      return isRefusal(cause) && message != null ? message : cause.toString();
    } catch (RuntimeException | Error again) {
      return cause.getClass().getName();
    }
  }

  private static boolean isRefusal(Throwable cause) {
    return cause instanceof IllegalArgumentException || cause instanceof IllegalStateException;
  }
}
