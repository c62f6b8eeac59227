package dev.colonnade.tests.quickstart;

import dev.colonnade.annotations.Component;

@Component
record Position(float x, float y) {}
