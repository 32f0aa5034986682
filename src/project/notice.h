/* How long the user needs to be shown something that is not a failure. */
#pragma once

typedef enum {
  CST_NOTICE_PASSING, /* does no harm if it is missed */
  CST_NOTICE_LASTING, /* must be seen */
} CstNoticeLife;
