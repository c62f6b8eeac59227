package dev.colonnade.spi;

/**
 * A built world's parts, on their way from the builder to the constructor of {@link
 * GeneratedWorld}.
 */
public interface WorldCore {}
