package dev.colonnade.spi;

/** The one column of a by-reference component. */
final class ReferenceBlock extends Block {
  final Object[] values;

  ReferenceBlock(Object[] values) {
    this.values = values;
  }
}
