package dev.colonnade.internal.state.save.model;

/**
 * A reference as the codec of its field's declared type wrote it.
 *
 * @param bytes what the codec wrote
 */
@SuppressWarnings("ArrayRecordComponent")
public record Encoded(byte[] bytes) {}
