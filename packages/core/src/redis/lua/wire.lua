-- The numbers that TypeScript and Lua must agree on. The build writes them into the script in place
-- of `wire.NAME`, and exports them to TypeScript. protocol/encode.ts and decode.ts give the layouts.

return {
  -- The kinds of batch. batch.lua explains the first. In the second, every key that holds usage is
  -- a sorted set, so MGET reads only the flags and the replay key.
  UNIFORM = 0,
  SORTED_SETS_ONLY = 1,
  MIXED = 2,

  -- Operations. Each run of a request starts with one.
  PLAIN_CHECKS = 0,
  DESCRIBE_RULE = 1,
  CHECKS = 2,
  GROUPS = 3,
  LIST = 4,
  EVICTION_POLICY = 5,
  SETTLE = 6,
  RELEASE = 7,
  RENEW = 8,
  CONCLUDE = 9,
  BAN = 10,
  UNBAN = 11,
  RESET = 12,
  OVERRIDE = 13,
  COUNT_REFUSALS = 14,

  -- The modes of a check, as store/check.ts explains them.
  CONSUME = 0,
  WAIT = 1,
  CHARGE = 2,
  TRIAL = 3,
  PEEK = 4,

  -- In place of a reply's call id, when nothing was run.
  NOT_RUN = 0,
  SUPERSEDED = -1,

  -- The first byte of a check's answer, or of a note before it. A short answer starts lower.
  FITS = 128,
  REFUSED = 129,
  CORRUPT = 130,
  CHARGED = 131,
  ANSWERED_AS_TRIAL = 132,
  BANNED = 133,
  BAN_STARTED = 134,
  OVERRIDDEN = 135,
  -- A whole answer: the check was charged now, and nothing else is in use.
  ONLY_THIS_CHARGE = 136,
  -- A note: the `forgottenAt` of the reading that follows.
  FORGOTTEN_AT = 137,

  -- A request starts with the version of the flags. These are the sizes and offsets of its first parts.
  FLAGS_VERSION_SIZE = 8,
  STAMP_AT = 12,
  RULES_AT = 79,
  RULE_SIZE = 13,
  -- The numbers of one check's ban, strikes and override.
  RECORDS_SIZE = 6,

  -- The most that a key can have in use, debt included: the largest number of six bytes.
  MAX_USED = 281474976710655,

  -- A stored time past this, in the year 2248, is foreign data. No printable text starts lower.
  MAX_TIME = 8796093022208,
}
