package dev.colonnade.inspector;

import com.sun.net.httpserver.Headers;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** Keeps out other programs on this machine, and other sites in the same browser. */
final class Admission {
  private static final int TOKEN_BYTES = 24;

  final String token;
  private final Set<String> hosts;

  Admission(int port) {
    byte[] random = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(random);
    token = HexFormat.of().formatHex(random);
    hosts = Set.of(Server.ADDRESS + ":" + port, "localhost:" + port);
  }

  /** A foreign site can point a name of its own at the loopback address, so the name is checked. */
  void checkSite(Headers headers) {
    List<String> named = headers.getOrDefault("Host", List.of());
    if (named.size() != 1 || !hosts.contains(named.get(0))) {
      throw new HttpFailure(
          HttpFailure.FORBIDDEN,
          "The Host is not the inspector's. Open the address that uri() gives.");
    }
    if (!headers.getOrDefault("Origin", List.of()).stream()
        .allMatch(("http://" + named.get(0))::equals)) {
      throw new HttpFailure(
          HttpFailure.FORBIDDEN,
          "The Origin is not the inspector's. Only its own page may call it.");
    }
  }

  void checkToken(Headers headers) {
    String given = String.valueOf(headers.getFirst("Authorization"));
    if (!MessageDigest.isEqual(
        ("Bearer " + token).getBytes(StandardCharsets.UTF_8),
        given.getBytes(StandardCharsets.UTF_8))) {
      throw new HttpFailure(
          HttpFailure.UNAUTHORIZED,
          "The token is missing or out of date. Open the address that uri() gives.");
    }
  }
}
