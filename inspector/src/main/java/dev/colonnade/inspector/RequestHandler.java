package dev.colonnade.inspector;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;

/** Checks one request and answers it, on a thread of the server. */
final class RequestHandler implements HttpHandler {
  static final int MAX_BODY_BYTES = 64 * 1024;
  static final int MAX_ADDRESS_LENGTH = 4096;

  private static final String API = "/api/";
  private static final String JSON = "application/json";
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final ObjectMapper mapper = new ObjectMapper();
  private final Admission admission;
  private final Api api;
  private final WorldThread worldThread;

  RequestHandler(Admission admission, Api api, WorldThread worldThread) {
    this.admission = admission;
    this.api = api;
    this.worldThread = worldThread;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      try {
        answer(exchange);
      } catch (HttpFailure failure) {
        send(
            exchange,
            failure.status,
            JSON,
            mapper.writeValueAsBytes(Map.of("error", String.valueOf(failure.getMessage()))));
      }
    } catch (InterruptedException e) {
      // The deadline has passed, or the inspector is closing. The connection is closed by now.
      Thread.currentThread().interrupt();
    }
  }

  private void answer(HttpExchange exchange) throws IOException, InterruptedException {
    admission.checkSite(exchange.getRequestHeaders());
    URI address = exchange.getRequestURI();
    if (address.toString().length() > MAX_ADDRESS_LENGTH) {
      throw tooLarge("address", MAX_ADDRESS_LENGTH);
    }
    String path = address.getRawPath();
    if (path.startsWith(API)) {
      callApi(exchange, path.substring(API.length()));
    } else {
      checkMethod(exchange, "GET");
      String file = path.equals("/") ? "/index.html" : path;
      send(exchange, 200, PageFiles.typeOf(file), PageFiles.read(file));
    }
  }

  private void callApi(HttpExchange exchange, String name)
      throws IOException, InterruptedException {
    admission.checkToken(exchange.getRequestHeaders());
    Api.Route route = api.find(name);
    if (route == null) {
      throw new HttpFailure(HttpFailure.NOT_FOUND, "The inspector has no such request.");
    }
    checkMethod(exchange, route.changes() ? "POST" : "GET");
    Parameters parameters =
        new Parameters(
            route.changes()
                ? readBody(exchange)
                : Objects.toString(exchange.getRequestURI().getRawQuery(), ""));
    WorldThread.Answer answer =
        worldThread.ask(() -> route.handler().apply(parameters), route.changes());
    // By this the page asks less often for what takes the game long.
    exchange.getResponseHeaders().set("X-World-Nanos", Long.toString(answer.nanos()));
    Object body = answer.body() instanceof Api.Deferred rest ? rest.make() : answer.body();
    send(exchange, 200, JSON, mapper.writeValueAsBytes(body));
  }

  private static void checkMethod(HttpExchange exchange, String method) {
    if (!exchange.getRequestMethod().equals(method)) {
      exchange.getResponseHeaders().set("Allow", method);
      throw new HttpFailure(HttpFailure.WRONG_METHOD, "This request must be a " + method + ".");
    }
  }

  private static String readBody(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
    if (body.length > MAX_BODY_BYTES) {
      throw tooLarge("body", MAX_BODY_BYTES);
    }
    return new String(body, StandardCharsets.UTF_8);
  }

  private static HttpFailure tooLarge(String part, int limit) {
    return new HttpFailure(
        HttpFailure.TOO_LARGE,
        "The request's " + part + " is longer than the limit of " + limit + " bytes. Shorten it.");
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Content-Security-Policy", POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "no-referrer");
    headers.set("Cache-Control", "no-store");
    // On a connection that is kept, the body would wait some 40 ms for the headers'
    // acknowledgement.
    headers.set("Connection", "close");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
