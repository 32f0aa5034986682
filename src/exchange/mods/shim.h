#define cst_role_new_file(r) NULL
#define cst_save_name_is_rotated(n) FALSE
