package dev.colonnade.samples.shooter.data;

import dev.colonnade.annotations.Exclusive;

/** What a computer pilot is doing. It is a family: setting one tactic removes the last. */
@Exclusive
public interface Tactic {}
