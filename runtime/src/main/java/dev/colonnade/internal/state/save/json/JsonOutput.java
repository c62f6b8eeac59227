package dev.colonnade.internal.state.save.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import dev.colonnade.internal.state.save.binary.ByteSink;
import dev.colonnade.internal.util.Decimals;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes JSON with a line for each entry of the top two levels, so that files diff by entity. */
final class JsonOutput {
  private final JsonGenerator generator;

  JsonOutput(OutputStream out) throws IOException {
    generator =
        JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build()
            .createGenerator(new Capped(out));
    generator.setPrettyPrinter(new Lines());
  }

  JsonOutput key(String key) throws IOException {
    generator.writeFieldName(key);
    return this;
  }

  void startObject() throws IOException {
    generator.writeStartObject();
  }

  void endObject() throws IOException {
    generator.writeEndObject();
  }

  void startArray() throws IOException {
    generator.writeStartArray();
  }

  void endArray() throws IOException {
    generator.writeEndArray();
  }

  void string(String text) throws IOException {
    generator.writeString(text);
  }

  /** Writes a finite number, a boolean or null. */
  void literal(@Nullable Object value) throws IOException {
    if (value instanceof Float real) {
      generator.writeRawValue(Decimals.text(real.floatValue()));
    } else if (value instanceof Double real) {
      generator.writeRawValue(Decimals.text(real.doubleValue()));
    } else {
      generator.writeRawValue(String.valueOf(value));
    }
  }

  /** Flushes the stream, and leaves it open. */
  void finish() throws IOException {
    generator.writeRaw('\n');
    generator.close();
  }

  /** Refuses to finish a file that would be too large to read again. */
  private static final class Capped extends FilterOutputStream {
    private long written;

    Capped(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      written += length;
      if (written > ByteSink.MAX_BYTES) {
        throw new IllegalStateException(
            "A JSON file holds at most 2 GiB. Use the binary format, which is several times"
                + " smaller.");
      }
      out.write(bytes, offset, length);
    }
  }

  private static final class Lines extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1L;
    private static final List<String> BREAKS = List.of("\n", "\n  ", "\n    ");

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
      breakLine(out, 0, "");
    }

    @Override
    public void beforeArrayValues(JsonGenerator out) throws IOException {
      breakLine(out, 0, "");
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
      writeArrayValueSeparator(out);
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(',');
      breakLine(out, 0, " ");
    }

    @Override
    public void writeEndObject(JsonGenerator out, int entries) throws IOException {
      end(out, entries, '}');
    }

    @Override
    public void writeEndArray(JsonGenerator out, int values) throws IOException {
      end(out, values, ']');
    }

    private static void end(JsonGenerator out, int entries, char bracket) throws IOException {
      if (entries > 0) {
        breakLine(out, 1, "");
      }
      out.writeRaw(bracket);
    }

    private static void breakLine(JsonGenerator out, int outdent, String otherwise)
        throws IOException {
      int depth = out.getOutputContext().getNestingDepth();
      out.writeRaw(depth < BREAKS.size() ? BREAKS.get(depth - outdent) : otherwise);
    }
  }
}
