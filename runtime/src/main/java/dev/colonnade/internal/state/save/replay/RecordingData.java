package dev.colonnade.internal.state.save.replay;

import dev.colonnade.internal.state.save.binary.BinaryValues;
import dev.colonnade.internal.state.save.binary.BinaryWorld;
import dev.colonnade.internal.state.save.binary.ByteSink;
import dev.colonnade.internal.state.save.binary.ByteSource;
import dev.colonnade.internal.state.save.binary.Envelope;
import dev.colonnade.internal.state.save.model.SavedTime;
import dev.colonnade.internal.state.save.model.SavedWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The contents of a recording. Only its {@link Recorder} adds to it. */
public final class RecordingData {
  // The codes of entries in files.
  private static final int SENT = 0;
  private static final int RESOURCE_SET = 1;
  private static final int SWITCHED = 2;
  private static final int TIME_ADDED = 3;
  private static final int STEPPED = 4;
  private static final int RAN = 5;

  /** The format that it was made in, which it keeps, since its checksums belong to that. */
  final int version;

  final SavedWorld start;
  final UnreadState unread;
  final long startChecksum;
  final List<Input> inputs = new ArrayList<>();

  private int steps;

  RecordingData(int version, SavedWorld start, UnreadState unread, long startChecksum) {
    this.version = version;
    this.start = start;
    this.unread = unread;
    this.startChecksum = startChecksum;
  }

  public int steps() {
    return steps;
  }

  public void write(OutputStream stream) throws IOException {
    Envelope.RECORDING.write(
        stream,
        version,
        out -> {
          BinaryWorld.write(out, start);
          writeUnread(out, unread);
          out.int64(startChecksum);
          out.list(inputs, input -> writeInput(out, input));
        });
  }

  public static RecordingData read(InputStream stream) throws IOException {
    return Envelope.RECORDING.read(
        stream,
        in -> {
          RecordingData data =
              new RecordingData(in.version, BinaryWorld.read(in), readUnread(in), in.int64());
          in.list("inputs", () -> readInput(in)).forEach(data::add);
          return data;
        });
  }

  void add(Input input) {
    inputs.add(input);
    steps += input instanceof Input.Step ? 1 : 0;
  }

  private static void writeUnread(ByteSink out, UnreadState unread) {
    out.int64(unread.stamp());
    out.list(
        unread.watchers(),
        watcher -> {
          out.string(watcher.system());
          out.int64(watcher.lastRun());
        });
    out.list(
        unread.components(),
        stamps -> {
          out.string(stamps.component());
          out.longs(stamps.ids());
          out.longs(stamps.changed());
          out.longs(stamps.added());
        });
    out.list(
        unread.queues(),
        queue -> {
          out.string(queue.event());
          out.list(queue.events(), event -> BinaryValues.write(out, event));
          out.list(queue.unread(), out::varint);
          out.flag(queue.sentSinceStep());
        });
  }

  private static UnreadState readUnread(ByteSource in) {
    return new UnreadState(
        in.int64(),
        in.list("systems", () -> new UnreadState.Watcher(in.string(), in.int64())),
        in.list(
            "components",
            () ->
                new UnreadState.Stamps(
                    in.string(), in.longs("entities"), in.longs("stamps"), in.longs("stamps"))),
        in.list(
            "event types",
            () ->
                new UnreadState.Waiting(
                    in.string(),
                    in.list("events", () -> BinaryValues.read(in, 1)),
                    in.list("readers", in::varint),
                    in.flag())));
  }

  private static void writeInput(ByteSink out, Input input) {
    if (input instanceof Input.Sent sent) {
      out.varint(SENT);
      BinaryValues.write(out, sent.event());
    } else if (input instanceof Input.ResourceSet set) {
      out.varint(RESOURCE_SET);
      BinaryValues.write(out, set.resource());
    } else if (input instanceof Input.Switched switched) {
      out.varint(SWITCHED);
      out.string(switched.system());
      out.flag(switched.enabled());
    } else if (input instanceof Input.TimeAdded time) {
      out.varint(TIME_ADDED);
      out.string(time.schedule());
      out.float32(time.delta());
    } else if (input instanceof Input.Stepped step) {
      out.varint(STEPPED);
      out.string(step.schedule());
      out.float32(step.delta());
      out.int64(step.checksum());
    } else if (input instanceof Input.Ran run) {
      out.varint(RAN);
      out.list(run.systems(), out::string);
      out.float32(run.delta());
      out.int64(run.checksum());
    }
  }

  private static Input readInput(ByteSource in) {
    return switch (in.below(RAN + 1, "kind of input")) {
      case SENT -> new Input.Sent(BinaryValues.read(in, 1));
      case RESOURCE_SET -> new Input.ResourceSet(BinaryValues.read(in, 1));
      case SWITCHED -> new Input.Switched(in.string(), in.flag());
      case TIME_ADDED -> new Input.TimeAdded(in.string(), readDelta(in));
      case STEPPED -> new Input.Stepped(in.string(), readDelta(in), in.int64());
      default -> new Input.Ran(in.list("systems", in::string), readDelta(in), in.int64());
    };
  }

  private static float readDelta(ByteSource in) {
    float delta = in.float32();
    SavedTime.checkRange("delta", delta, Float.MAX_VALUE);
    return delta;
  }
}
