//! Joins tokens by moving them. `quote!` copies what it is given, which shows where pieces nest deeply or are long.

use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, Span, TokenStream};
use quote::TokenStreamExt;

/// Makes a name that is known to be valid.
pub(super) fn word(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

/// Returns `head`, then `inside` between brackets.
pub(super) fn enclose(mut head: TokenStream, brackets: Delimiter, inside: TokenStream) -> TokenStream {
    head.append(Group::new(brackets, inside));
    head
}

/// Returns `head`, then `rest`.
pub(super) fn join(mut head: TokenStream, rest: TokenStream) -> TokenStream {
    head.extend([rest]);
    head
}

/// Puts a comma between items.
pub(super) fn commas(items: &mut dyn Iterator<Item = TokenStream>) -> TokenStream {
    let mut all = items.next().unwrap_or_default();
    for item in items {
        all.append(Punct::new(',', Spacing::Alone));
        all.extend([item]);
    }
    all
}

/// Returns `class::member`.
pub(super) fn path(class: &str, member: &str) -> TokenStream {
    let mut path = TokenStream::new();
    path.append(word(class));
    path.append(Punct::new(':', Spacing::Joint));
    path.append(Punct::new(':', Spacing::Alone));
    path.append(word(member));
    path
}
