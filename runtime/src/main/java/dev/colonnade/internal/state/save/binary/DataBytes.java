package dev.colonnade.internal.state.save.binary;

import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.spi.ColumnKind;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells a list of saved values as the cells of one {@code data} field, outside any file. */
public final class DataBytes {
  private DataBytes() {}

  public static ByteBuffer write(List<@Nullable Object> cells) {
    ByteSink out = new ByteSink(FormatVersion.CURRENT);
    out.varint(cells.size());
    new BinaryData()
        .writeColumn(out, new SavedColumn("", ColumnKind.REFERENCE, true, cells.toArray()));
    return out.written();
  }

  /** Throws {@code Refusal} if the bytes are malformed, or hold more values at any depth. */
  public static @Nullable Object[] read(byte[] bytes, int from, int length, int maxValues) {
    ByteSource in =
        new ByteSource(
            new BodyReader(new ByteArrayInputStream(bytes, from, length), length),
            FormatVersion.CURRENT);
    BinaryData data = new BinaryData();
    data.valuesLeft = maxValues;
    SavedColumn column = data.readColumn(in, "", in.below(maxValues + 1, "number of values"));
    in.checkEnd();
    return (@Nullable Object[]) column.cells();
  }
}
