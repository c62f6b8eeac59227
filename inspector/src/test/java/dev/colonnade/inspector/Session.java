package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertWithMessage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.Entity;
import dev.colonnade.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A world with an inspector, whose game runs on the test's thread while a request is waiting. */
final class Session implements AutoCloseable {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final World world;
  final Inspector inspector;

  /** What the game does in each frame. */
  Runnable frame;

  record Reply(int status, JsonNode body) {
    String error() {
      return body.path("error").asText();
    }
  }

  Session(World world, Limits limits) {
    this.world = world;
    inspector = Inspector.start(world, limits);
    frame = inspector::poll;
  }

  static String id(Entity entity) {
    return entity.index() + "v" + entity.generation();
  }

  String authorization() {
    return "Bearer " + inspector.uri().getQuery().substring("token=".length());
  }

  JsonNode get(String name, Object... fields) {
    return succeeded(call("GET", name, fields));
  }

  JsonNode post(String name, Object... fields) {
    return succeeded(call("POST", name, fields));
  }

  Reply call(String method, String name, Object... fields) {
    return playUntil(send(method, name, fields));
  }

  Reply playUntil(CompletableFuture<Reply> reply) {
    while (!reply.isDone()) {
      frame.run();
      LockSupport.parkNanos(200_000);
    }
    return reply.join();
  }

  /** Sends a POST, and returns once it waits for the world's thread. */
  CompletableFuture<Reply> queue(String name, Object... fields) {
    CompletableFuture<Reply> reply = send("POST", name, fields);
    while (!reply.isDone() && !isWaitingForTheWorld()) {
      LockSupport.parkNanos(200_000);
    }
    return reply;
  }

  /** The fields are names and values in turn. */
  CompletableFuture<Reply> send(String method, String name, Object... fields) {
    String form =
        IntStream.range(0, fields.length / 2)
            .mapToObj(i -> fields[2 * i] + "=" + encode(fields[2 * i + 1]))
            .collect(Collectors.joining("&"));
    boolean isGet = method.equals("GET");
    HttpRequest request =
        HttpRequest.newBuilder(inspector.uri().resolve("/api/" + name + (isGet ? "?" + form : "")))
            .header("Authorization", authorization())
            .timeout(Duration.ofSeconds(20))
            .method(method, HttpRequest.BodyPublishers.ofString(isGet ? "" : form))
            .build();
    return CLIENT
        .sendAsync(request, HttpResponse.BodyHandlers.ofString())
        .thenApply(Session::reply);
  }

  @Override
  public void close() {
    inspector.close();
    world.close();
  }

  private static boolean isWaitingForTheWorld() {
    return Thread.getAllStackTraces().values().stream()
        .map(Arrays::toString)
        .anyMatch(stack -> stack.contains("FutureTask.get") && stack.contains("WorldThread.ask"));
  }

  private static String encode(Object value) {
    return URLEncoder.encode(
        value instanceof Entity entity ? id(entity) : value.toString(), StandardCharsets.UTF_8);
  }

  private static Reply reply(HttpResponse<String> response) {
    try {
      return new Reply(response.statusCode(), new ObjectMapper().readTree(response.body()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode succeeded(Reply reply) {
    assertWithMessage(reply.error()).that(reply.status()).isEqualTo(200);
    return reply.body();
  }
}
