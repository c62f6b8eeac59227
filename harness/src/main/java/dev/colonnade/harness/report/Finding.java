package dev.colonnade.harness.report;

/**
 * A conclusion from the measurements of one run, usually the ratio of two.
 *
 * @param claim what the number says, like "Speed against the fastest peer"
 * @param variant the conditions, like "fresh"; each variant is a column of the summary
 * @param detail a few words beside the number, like the name of that peer; may be empty
 * @param estimate the number
 * @param target what it is judged against
 */
public record Finding(
    String claim, String variant, String detail, Estimate estimate, Target target) {}
