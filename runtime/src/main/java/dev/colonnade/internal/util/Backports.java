package dev.colonnade.internal.util;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Stands in for methods of Java 17 that Android 8 lacks. */
public final class Backports {
  private static final int PAGE_BYTES = 8192;
  private static final Collector<?, ?, ?> READ_ONLY_LIST =
      Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);

  private Backports() {}

  /** For {@code Stream.toList}: the list cannot be changed, and may hold null. */
  @SuppressWarnings("unchecked") // The collector has no state, and does not look at the items.
  public static <T extends @Nullable Object> Collector<T, ?, List<T>> toReadOnlyList() {
    return (Collector<T, ?, List<T>>) READ_ONLY_LIST;
  }

  /** For {@code String.isBlank}. */
  public static boolean isBlank(String text) {
    return text.chars().allMatch(Character::isWhitespace);
  }

  /** For {@code InputStream.readNBytes}: fewer bytes come only if the stream has ended. */
  public static int read(InputStream in, byte[] target, int wanted) throws IOException {
    int filled = 0;
    while (filled < wanted) {
      int count = in.read(target, filled, wanted - filled);
      if (count < 0) {
        break;
      }
      filled += count;
    }
    return filled;
  }

  /** For {@code InputStream.readNBytes}: memory follows what the stream holds, not the limit. */
  public static byte[] readUpTo(InputStream in, int limit) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] page = new byte[Math.min(limit, PAGE_BYTES)];
    int count;
    do {
      count = read(in, page, Math.min(page.length, limit - bytes.size()));
      bytes.write(page, 0, count);
    } while (count == PAGE_BYTES);
    return bytes.toByteArray();
  }
}
