package dev.colonnade.spi;

/** The description of one type inside a field, as {@link Schemas} made it. */
public interface Schema {}
