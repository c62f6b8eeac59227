/** Entity ids, and where each living entity is. */
@NullMarked
package dev.colonnade.internal.entity;

import org.jspecify.annotations.NullMarked;
