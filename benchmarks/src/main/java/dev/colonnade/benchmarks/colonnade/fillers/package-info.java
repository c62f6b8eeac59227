/** Component types that any world may add. A world that includes one knows them all. */
@NullMarked
package dev.colonnade.benchmarks.colonnade.fillers;

import org.jspecify.annotations.NullMarked;
