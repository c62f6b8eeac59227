package dev.colonnade.tests.discovery.unrelated;

import dev.colonnade.annotations.Component;

/** A component that no world knows. */
@Component
public record Stranger() {}
