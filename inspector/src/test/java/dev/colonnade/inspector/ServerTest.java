package dev.colonnade.inspector;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.colonnade.Entity;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The guards of the server, and its end. */
final class ServerTest extends SessionTest {
  @Test
  void onlyStaticFilesNeedNoToken() throws IOException {
    assertThat(session.inspector.uri().getHost()).isEqualTo("127.0.0.1");
    assertThat(raw("GET /", host())).contains("default-src 'none'");
    assertThat(raw("GET /lib/preact/hooks.umd.js", host())).startsWith("HTTP/1.1 200");
    assertThat(raw("GET /api/status", host())).startsWith("HTTP/1.1 401");
    assertThat(raw("POST /api/forget", host(), "Authorization: Bearer 00"))
        .startsWith("HTTP/1.1 401");
  }

  @Test
  void foreignHostOrOriginIsRefusedEvenWithTheToken() throws IOException {
    assertThat(raw("GET /", "Host: other.invalid")).startsWith("HTTP/1.1 403");
    assertThat(raw("GET /api/status", "Host: other.invalid", token())).startsWith("HTTP/1.1 403");
    assertThat(raw("POST /api/forget", host(), token(), "Origin: http://other.invalid"))
        .startsWith("HTTP/1.1 403");
    assertThat(raw("POST /api/forget", host(), token(), "Origin: null")).startsWith("HTTP/1.1 403");
  }

  @Test
  void nothingButThePageIsServedFromTheJar() throws IOException {
    for (String path :
        List.of("/../Inspector.class", "/../page/app.js", "/%2e%2e/page/app.js", "/none.js")) {
      assertThat(raw("GET " + path, host())).startsWith("HTTP/1.1 404");
    }
  }

  @Test
  void getChangesNothing() {
    Entity one = town.spawn();

    assertThat(session.call("GET", "despawn", "id", one).status()).isEqualTo(405);
    assertThat(town.isAlive(one)).isTrue();
  }

  @Test
  void oversizedOrMalformedRequestIsRefused() throws IOException {
    assertThat(
            session
                .call("POST", "replace", "value", "x".repeat(RequestHandler.MAX_BODY_BYTES))
                .status())
        .isEqualTo(413);
    assertThat(
            session
                .call("GET", "entities", "id", "1".repeat(RequestHandler.MAX_ADDRESS_LENGTH))
                .status())
        .isEqualTo(413);
    assertThat(session.call("POST", "despawn").error()).contains("no 'id'");
    assertThat(session.call("POST", "disable", "system", 99).error()).contains("from 0 to 3");
    assertThat(session.call("POST", "pause", "schedule", "none").error()).contains("update");
    assertThat(raw("GET /api/nothing", host(), token())).startsWith("HTTP/1.1 404");
  }

  @Test
  void stoppedGameTurnsRequestsAwayAndNeverDoesThemLater() {
    Entity one = town.spawn();

    List<CompletableFuture<Session.Reply>> replies =
        Stream.generate(() -> session.send("POST", "despawn", "id", one))
            .limit(WorldThread.MAX_WAITING + 4)
            .toList();

    assertThat(replies.stream().map(reply -> reply.join().status()).distinct().toList())
        .containsExactly(429, 503);
    town.update(1);
    assertThat(town.isAlive(one)).isTrue();
  }

  @Test
  void slowClientHoldsUpNeitherTheGameNorOthers() throws IOException {
    session.frame = town::draw;
    try (Socket slow = connect()) {
      slow.getOutputStream()
          .write("POST /api/forget HTTP/1.1\r\nHo".getBytes(StandardCharsets.UTF_8));

      assertThat(session.get("status").get("name").asText()).isEqualTo("Town");
    }
  }

  @Test
  void stalledRequestIsCutOffAtTheDeadline() throws IOException {
    session.close();
    session = new Session(newTown(), new Limits(Duration.ofMillis(300), 0));
    String head = "POST /api/forget HTTP/1.1\r\n" + host() + "\r\n";
    String noBody = "Content-Length: 9\r\n\r\n";

    for (String start : List.of(head, head + token() + "\r\n" + noBody, head + noBody)) {
      try (Socket slow = connect()) {
        slow.getOutputStream().write(start.getBytes(StandardCharsets.UTF_8));

        assertThat(readToEnd(slow)).doesNotContain("HTTP/1.1 200");
      }
    }
  }

  @Test
  void requestBeyondTheQueueIsDroppedAndTheServerRecovers() throws IOException {
    List<Socket> clients = new ArrayList<>();
    try {
      while (clients.size() <= Server.THREADS + Server.QUEUED) {
        clients.add(connect());
        clients.get(clients.size() - 1).getOutputStream().write('G');
      }

      assertTimeoutPreemptively(Duration.ofSeconds(20), () -> awaitOneDropped(clients));
    } finally {
      for (Socket client : clients) {
        client.close();
      }
    }
    assertTimeoutPreemptively(Duration.ofSeconds(20), this::awaitPage);
  }

  @Test
  void clientThatReadsNothingDoesNotHoldUpClose() throws IOException {
    Town.Diary diary = new Town.Diary();
    diary.lines.addAll(Collections.nCopies(5000, "rain".repeat(200)));
    town.spawn(diary, town.variant(Town.Diary.class, "second").of(diary));
    String request = "GET /api/entity?id=0&items=5000 HTTP/1.1\r\n" + host() + "\r\n" + token();
    try (Socket slow = connect()) {
      slow.getOutputStream().write((request + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
      while (slow.getInputStream().available() < 1000) {
        session.get("status");
      }

      assertTimeoutPreemptively(Duration.ofSeconds(10), session.inspector::close);
    }
  }

  @Test
  void closedWorldIsReportedAsGone() {
    town.close();

    assertThat(session.call("GET", "status").status()).isEqualTo(410);
  }

  @Test
  void closeFreesThePortAndTheThreads() throws Exception {
    session.get("status");
    try (Socket slow = connect()) {
      slow.getOutputStream().write('G');
      List<Thread> threads =
          Thread.getAllStackTraces().keySet().stream()
              .filter(
                  thread ->
                      List.of(Server.THREAD_NAME, "HTTP-Dispatcher").contains(thread.getName()))
              .toList();
      assertThat(threads).isNotEmpty();
      assertThat(threads.stream().allMatch(Thread::isDaemon)).isTrue();

      session.inspector.close();

      assertThrows(ConnectException.class, this::connect);
      for (Thread thread : threads) {
        thread.join(10_000);
        assertThat(thread.isAlive()).isFalse();
      }
    }
  }

  private String host() {
    return "Host: " + session.inspector.uri().getAuthority();
  }

  private String token() {
    return "Authorization: " + session.authorization();
  }

  private Socket connect() throws IOException {
    return new Socket(session.inspector.uri().getHost(), session.inspector.uri().getPort());
  }

  private static void awaitOneDropped(List<Socket> clients) throws IOException {
    for (int i = 0; ; i++) {
      Socket client = clients.get(i % clients.size());
      client.setSoTimeout(1);
      try {
        assertThat(client.getInputStream().read()).isEqualTo(-1);
        return;
      } catch (SocketTimeoutException stillOpen) {
        // The one that was dropped is another.
      } catch (SocketException reset) {
        return;
      }
    }
  }

  private void awaitPage() throws IOException {
    while (true) {
      try {
        if (raw("GET /", host()).startsWith("HTTP/1.1 200")) {
          return;
        }
      } catch (SocketException dropped) {
        // The queue is not empty yet.
      }
    }
  }

  private static String readToEnd(Socket socket) throws IOException {
    socket.setSoTimeout(10_000);
    return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  /** The JDK's client would not send these requests as they are. */
  private String raw(String request, String... headers) throws IOException {
    try (Socket socket = connect()) {
      String text =
          request
              + " HTTP/1.1\r\n"
              + String.join("\r\n", headers)
              + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
      return readToEnd(socket);
    }
  }
}
