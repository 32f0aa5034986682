/* A keyboard layout for the proof. GTK reads keys through the layout's library, and Wine 8 has
 * none. The structures are those of kbd.h in the Windows Driver Kit, as far as GTK reads them. */
#include <windows.h>

#define NO_CHARACTER 15
#define FOLLOWS_CAPS_LOCK 1

typedef struct {
  BYTE key, attributes;
  WCHAR plain, shifted;
} Key;

static Key keys[64] = {
  { VK_SPACE, 0, ' ', ' ' },      { VK_OEM_MINUS, 0, '-', '_' }, { VK_OEM_PLUS, 0, '=', '+' },
  { VK_OEM_PERIOD, 0, '.', '>' }, { VK_OEM_COMMA, 0, ',', '<' },
};

static const struct {
  BYTE key, bit;
} modifier_keys[] = { { VK_SHIFT, 1 }, { VK_CONTROL, 2 }, { VK_MENU, 4 }, { 0 } };

static const struct {
  const void *keys;
  WORD highest;
  BYTE columns[4];
} modifiers = { modifier_keys, 3, { 0, 1, NO_CHARACTER, NO_CHARACTER } };

static const struct {
  const Key *keys;
  BYTE n_columns, size;
} characters[] = { { keys, 2, sizeof (Key) }, { 0 } };

static const void *layout[16] = { &modifiers, characters };

__declspec(dllexport) const void *KbdLayerDescriptor (void)
{
  Key *key = keys + 5;

  for (BYTE letter = 'A'; letter <= 'Z'; letter++)
    *key++ = (Key){ letter, FOLLOWS_CAPS_LOCK, letter - 'A' + 'a', letter };
  for (BYTE digit = '0'; digit <= '9'; digit++)
    *key++ = (Key){ digit, 0, digit, ")!@#$%^&*("[digit - '0'] };
  return layout;
}
