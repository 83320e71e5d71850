// The routines of Fortran's runtime and of C that kernels may call. An image gets those that it uses.
//
// The build takes a routine `_FortranAName` to be here if `Name` follows an opening parenthesis in one of these files.
// It defines HEAP_BYTES, and HAS_TYPES if the device code describes any derived type.

#include "halt.h"

#define FORTRAN(name) _FortranA##name
#define INLINE [[gnu::always_inline]] static inline
// LLVM inlines nearly everything for a GPU, and would then take minutes over a kernel that uses many intrinsics.
#define APART [[gnu::noinline, gnu::minsize]] static

// The two parameters that say where a routine is called, and their value.
#define AT const char *file, int line
#define HERE ((Place){file, line})
#define NOWHERE ((Place){})

#include "heap.c"
#include "arrays.c"
#include "numbers.c"
#include "types.c"

#include "allocation.c"
#include "assignment.c"
#include "characters.c"
#include "floats.c"
#include "inquiries.c"
#include "output.c"
#include "products.c"
#include "reductions.c"
#include "stop.c"
#include "temporaries.c"
#include "transformations.c"
