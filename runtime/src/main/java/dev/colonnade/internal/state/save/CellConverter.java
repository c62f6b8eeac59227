package dev.colonnade.internal.state.save;

import dev.colonnade.internal.data.ColumnSchema;
import org.jspecify.annotations.Nullable;

/** Turns single cells of one saveable column into their saved form and back, with no loss. */
public final class CellConverter {
  private final ColumnSchema column;
  private final DataPacker packer = new DataPacker();

  public CellConverter(ColumnSchema column) {
    this.column = column;
  }

  public @Nullable Object pack(@Nullable Object value) {
    return packer.pack(column, value);
  }

  /** Throws {@code Refusal} if the column cannot hold all of the cell. */
  public @Nullable Object unpack(@Nullable Object cell) {
    DataLosses losses = new DataLosses();
    Object value = new DataUnpacker(column, false, losses).unpack(cell);
    losses.refuseAny("");
    return value;
  }
}
