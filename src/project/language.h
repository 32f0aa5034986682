/* The user's language, for both programs. */
#pragma once

/* Call before any message is made. TEXTDOMAINDIR names the translations of a build that is not
 * installed. */
void cst_language_init (void);
