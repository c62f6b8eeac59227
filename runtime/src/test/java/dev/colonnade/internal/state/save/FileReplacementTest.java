package dev.colonnade.internal.state.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a save does when the platform, or another thread, gets in its way. */
final class FileReplacementTest {
  @TempDir Path folder;
  private Path file;
  private final Queue<IOException> denials = new ArrayDeque<>();
  private final List<Long> pauses = new ArrayList<>();

  private class DenyingDisk extends Disk {
    @Override
    void rename(Path from, Path to) throws IOException {
      if (!denials.isEmpty()) {
        throw denials.remove();
      }
      super.rename(from, to);
    }

    @Override
    void pause(long millis) throws InterruptedException {
      pauses.add(millis);
    }
  }

  @BeforeEach
  void saveOnce() throws IOException {
    file = Files.writeString(folder.resolve("slot"), "0");
  }

  @AfterEach
  void clearTheFlag() {
    Thread.interrupted();
  }

  @Test
  void renameThatIsDeniedForAMomentIsTriedAgain() throws IOException {
    denials.add(new AccessDeniedException("slot"));
    denials.add(new FileSystemException("slot", null, "It is being used by another process."));

    saveOn(new DenyingDisk());

    assertThat(pauses).containsExactly(10L, 20L).inOrder();
    assertOnlyFileHolds("1");
  }

  @Test
  void renameThatStaysDeniedFailsSoonAndLeavesTheEarlierFile() throws IOException {
    denials.addAll(Collections.nCopies(100, new AccessDeniedException("slot")));

    assertThrows(AccessDeniedException.class, () -> saveOn(new DenyingDisk()));

    assertThat(pauses.stream().mapToLong(Long::longValue).sum()).isEqualTo(630);
    assertOnlyFileHolds("0");
  }

  @Test
  void renameThatCanNeverWorkFailsAtOnce() throws IOException {
    denials.add(new AtomicMoveNotSupportedException("draft", "slot", "never"));

    assertThrows(AtomicMoveNotSupportedException.class, () -> saveOn(new DenyingDisk()));

    assertThat(pauses).isEmpty();
    assertOnlyFileHolds("0");
  }

  @Test
  void directoryIsSyncedAfterTheRenameEvenIfAnInterruptArrives() throws IOException {
    List<String> synced = new ArrayList<>();
    saveOn(
        new Disk() {
          @Override
          void syncDirectory(Path directory) throws IOException {
            synced.add(Files.readString(directory.resolve("slot")));
            if (synced.size() == 1) {
              Thread.currentThread().interrupt();
            }
            super.syncDirectory(directory);
          }
        });

    assertThat(Thread.interrupted()).isTrue();
    assertThat(synced).isNotEmpty();
    assertThat(synced).doesNotContain("0");
  }

  @Test
  void directoryThatCannotBeSyncedIsNoFailure() throws IOException {
    saveOn(
        new Disk() {
          @Override
          void syncDirectory(Path directory) throws IOException {
            throw new AccessDeniedException(directory.toString());
          }
        });

    assertOnlyFileHolds("1");
  }

  @Test
  void interruptDuringAPauseIsKept() throws IOException {
    denials.add(new AccessDeniedException("slot"));
    saveOn(
        new DenyingDisk() {
          @Override
          void pause(long millis) throws InterruptedException {
            super.pause(millis);
            if (pauses.size() == 1) {
              throw new InterruptedException();
            }
          }
        });

    assertThat(Thread.interrupted()).isTrue();
    assertOnlyFileHolds("1");
  }

  @Test
  void interruptWhileWritingIsKept() throws IOException {
    AtomicInteger attempts = new AtomicInteger();
    FileSink.write(
        file,
        out -> {
          out.write('1');
          out.flush();
          if (attempts.incrementAndGet() == 1) {
            Thread.currentThread().interrupt();
          }
          out.write('2');
        });

    assertThat(Thread.interrupted()).isTrue();
    assertOnlyFileHolds("12");
  }

  @Test
  void overlappingSavesOfOneFileBothSucceed() throws IOException {
    AtomicInteger attempts = new AtomicInteger();
    FileSink.write(
        file,
        out -> {
          if (attempts.incrementAndGet() == 1) {
            saveOn(new Disk());
          }
          out.write('2');
        });

    assertOnlyFileHolds("2");
  }

  @Test
  void saveOfAnotherFileLeavesARunningSaveAlone() throws IOException {
    AtomicInteger attempts = new AtomicInteger();
    FileSink.write(
        folder.resolve("other"),
        out -> {
          if (attempts.incrementAndGet() == 1) {
            saveOn(new Disk());
          }
        });

    assertThat(attempts.get()).isEqualTo(1);
    assertThat(folder.toFile().list()).asList().containsExactly("slot", "other");
  }

  @Test
  void draftOfAKilledSaveGoesWithTheNextSave() throws IOException {
    List<Path> drafts = new ArrayList<>();
    saveOn(
        new Disk() {
          @Override
          void rename(Path from, Path to) {
            drafts.add(from);
          }
        });
    Files.writeString(drafts.get(0), "half");

    saveOn(new Disk());

    assertOnlyFileHolds("1");
  }

  private void saveOn(Disk disk) throws IOException {
    new FileReplacement(disk).replace(file, out -> out.write('1'));
  }

  private void assertOnlyFileHolds(String text) throws IOException {
    assertThat(Files.readString(file)).isEqualTo(text);
    assertThat(folder.toFile().list()).asList().containsExactly("slot");
  }
}
