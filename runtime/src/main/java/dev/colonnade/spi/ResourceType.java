package dev.colonnade.spi;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A type annotated {@code @Resource}.
 *
 * @param data its fields if it is a record, or else one reference
 * @param factory its no-argument constructor, if it has one
 */
public record ResourceType(DataType<?> data, @Nullable Supplier<?> factory) {}
