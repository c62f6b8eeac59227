package dev.colonnade.internal.state.sync;

import dev.colonnade.Difference;
import java.util.List;

/**
 * A step whose runs ended in different states.
 *
 * @param step its number, from 1
 * @param text where the runs parted, and what to look for
 */
public record Desync(int step, List<Difference> differences, String text) {}
