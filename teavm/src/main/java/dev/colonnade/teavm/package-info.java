/**
 * What fast views, JSON and prefabs need under TeaVM. TeaVM finds these classes by itself, so no
 * program calls them, and they are not API.
 */
@NullMarked
package dev.colonnade.teavm;

import org.jspecify.annotations.NullMarked;
