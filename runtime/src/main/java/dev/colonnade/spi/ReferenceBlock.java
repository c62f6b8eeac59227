package dev.colonnade.spi;

/** The one column of a by-reference component. */
public final class ReferenceBlock extends Block {
  /** Each row's object. */
  public final Object[] values;

  ReferenceBlock(Object[] values) {
    this.values = values;
  }
}
