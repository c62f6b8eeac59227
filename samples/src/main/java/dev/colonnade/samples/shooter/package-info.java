/**
 * A deterministic, headless shoot-'em-up. Start reading at {@link
 * dev.colonnade.samples.shooter.Shooter}.
 */
@NullMarked
package dev.colonnade.samples.shooter;

import org.jspecify.annotations.NullMarked;
