package dev.colonnade.tests.quickstart;

import dev.colonnade.annotations.Component;

@Component
record Velocity(float dx, float dy) {}
