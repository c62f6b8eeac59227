package dev.colonnade.tests.copies.harbour;

import dev.colonnade.annotations.Component;

/** The one component that the realm and the island both include. */
@Component
public record Boat(int oars) {}
