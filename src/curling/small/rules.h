/* The small curling search's rules, by name. */
#ifndef THINICE_CURLING_SMALL_RULES_H
#define THINICE_CURLING_SMALL_RULES_H

enum small_curling_rule {
    RULE_CHAIN_BOUND = 1,
    RULE_ENTRIES = 2,
    RULE_ORDER = 4,
    RULE_WASTE = 8,
    RULE_REBUILD = 16,
    RULE_LEAP = 32
};

/* A test defines this first, to show that no rule changes an answer. */
#ifndef RULE_IS_ON
#define RULE_IS_ON(rule) true
#endif

#endif
