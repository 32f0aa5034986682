/* The colours by which every overlay tells the two armies apart. */
#pragma once

#define CST_DEFENDERS_COLOUR 0x2F6FDEFFu
#define CST_ATTACKERS_COLOUR 0xD8342CFFu
