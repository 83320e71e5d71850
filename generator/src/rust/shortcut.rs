//! Turns tokens into syn's items, and spares syn the plain expressions among them.
//!
//! Tables and one-line bodies are most of a module, and syn tries every operator after each of their words. So they are
//! taken out and read here, and put back when syn has read the rest. What is not plain stays, and the items are the same.

use brogue_support::with_stack;
use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree};
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Expr, ImplItem, Item, Member, Stmt, Token, token};

use super::ident::KEYWORDS;

/// The first of these in an item says what it is. A later `impl` or `'static` belongs to a type.
const ITEM_KEYWORDS: [&str; 9] = ["const", "enum", "fn", "impl", "mod", "static", "struct", "trait", "type"];

pub(super) fn items(code: TokenStream) -> Vec<Item> {
    let mut taken = Vec::new();
    let mut file: syn::File = syn::parse2(take_out(code, &mut taken)).expect("the generator writes valid Rust");
    let mut taken = taken.into_iter();
    put_back(&mut file.items, &mut taken);
    assert!(taken.next().is_none(), "each entry has its place");
    file.items
}

/// Adds an entry to `taken` for the value of each static, and for the body of each function in an `impl`.
fn take_out(items: TokenStream, taken: &mut Vec<Option<Stmt>>) -> TokenStream {
    let (mut tokens, mut kept, mut keyword) = (items.into_iter(), Vec::new(), "");
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace && matches!(keyword, "mod" | "impl") => {
                let inside = contents(group);
                let take = if std::mem::take(&mut keyword) == "mod" { take_out } else { take_bodies };
                kept.push(braced(take(inside, taken)));
            }
            TokenTree::Punct(ref mark) if keyword == "static" && mark.as_char() == '=' => {
                let value: Vec<TokenTree> = tokens.by_ref().take_while(|token| !is(token, ';')).collect();
                let read = statement(&value);
                kept.push(token);
                if read.is_some() {
                    kept.extend(quote!(_))
                } else {
                    kept.extend(value)
                }
                kept.extend(quote!(;));
                taken.push(read);
                keyword = "";
            }
            _ => {
                keyword = match &token {
                    TokenTree::Ident(word) if keyword.is_empty() => {
                        ITEM_KEYWORDS.into_iter().find(|each| word == each).unwrap_or("")
                    }
                    TokenTree::Group(group) if group.delimiter() == Delimiter::Brace && keyword != "static" => "",
                    _ if is(&token, ';') => "",
                    _ => keyword,
                };
                kept.push(token);
            }
        }
    }
    kept.into_iter().collect()
}

fn take_bodies(members: TokenStream, taken: &mut Vec<Option<Stmt>>) -> TokenStream {
    let mut tokens = Vec::from_iter(members);
    for at in 0..tokens.len() {
        // Braces in a signature or a constant have a mark after them.
        let ends_member = tokens.get(at + 1).is_none_or(|next| is(next, '#') || !matches!(next, TokenTree::Punct(_)));
        if let TokenTree::Group(body) = &tokens[at]
            && body.delimiter() == Delimiter::Brace
            && ends_member
        {
            let read = statement(&Vec::from_iter(body.stream()));
            if read.is_some() {
                tokens[at] = braced(TokenStream::new());
            }
            taken.push(read);
        }
    }
    tokens.into_iter().collect()
}

fn put_back(items: &mut [Item], taken: &mut dyn Iterator<Item = Option<Stmt>>) {
    for item in items {
        match item {
            Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => put_back(inner, taken),
            Item::Static(table) => {
                if let Some(Stmt::Expr(value, _)) = taken.next().expect("each static has an entry") {
                    *table.expr = value;
                }
            }
            Item::Impl(block) => {
                for member in &mut block.items {
                    if let ImplItem::Fn(function) = member {
                        function.block.stmts.extend(taken.next().expect("each function has an entry"));
                    }
                }
            }
            _ => {}
        }
    }
}

fn statement(mut tokens: &[TokenTree]) -> Option<Stmt> {
    let expr = expression(&mut tokens)?;
    let semicolon = skip(&mut tokens, ';').then(Default::default);
    tokens.is_empty().then_some(Stmt::Expr(expr, semicolon))
}

/// Reads a literal, a path, a struct, an array or a tuple, with the borrows before it and the calls and fields after it.
fn expression(tokens: &mut &[TokenTree]) -> Option<Expr> {
    let attrs = Vec::new();
    if skip(tokens, '&') {
        let (and_token, expr) = (Default::default(), Box::new(with_stack(|| expression(tokens))?));
        return Some(Expr::Reference(syn::ExprReference { attrs, and_token, mutability: None, expr }));
    }
    let mut expr = match tokens.split_off_first()? {
        TokenTree::Literal(literal) => Expr::Lit(syn::ExprLit { attrs, lit: syn::Lit::new(literal.clone()) }),
        TokenTree::Ident(first) => named(first, tokens)?,
        TokenTree::Group(group) => match (group.delimiter(), list(group)?) {
            (Delimiter::Bracket, elems) => {
                Expr::Array(syn::ExprArray { attrs, bracket_token: Default::default(), elems })
            }
            (Delimiter::Parenthesis, elems) if elems.len() > 1 => {
                Expr::Tuple(syn::ExprTuple { attrs, paren_token: Default::default(), elems })
            }
            _ => return None,
        },
        TokenTree::Punct(_) => return None,
    };
    loop {
        let (attrs, paren_token, dot_token) = (Vec::new(), token::Paren::default(), token::Dot::default());
        let is_call = |group: &Group| group.delimiter() == Delimiter::Parenthesis;
        (expr, *tokens) = match *tokens {
            [TokenTree::Group(group), rest @ ..] if is_call(group) => {
                (Expr::Call(syn::ExprCall { attrs, func: expr.into(), paren_token, args: list(group)? }), rest)
            }
            [dot, TokenTree::Ident(method), TokenTree::Group(group), rest @ ..] if is(dot, '.') && is_call(group) => {
                let (receiver, method, args) = (expr.into(), method.clone(), list(group)?);
                let call =
                    syn::ExprMethodCall { attrs, receiver, dot_token, method, turbofish: None, paren_token, args };
                (Expr::MethodCall(call), rest)
            }
            [dot, TokenTree::Literal(index), rest @ ..] if is(dot, '.') => {
                let member = Member::Unnamed(syn::Index { index: index.to_string().parse().ok()?, span: index.span() });
                (Expr::Field(syn::ExprField { attrs, base: expr.into(), dot_token, member }), rest)
            }
            _ => return Some(expr),
        };
    }
}

/// Reads what starts with a word: a truth, a path or a struct.
fn named(first: &Ident, tokens: &mut &[TokenTree]) -> Option<Expr> {
    let (attrs, mut path) = (Vec::new(), syn::Path::from(first.clone()));
    while let [TokenTree::Punct(colon), second, TokenTree::Ident(name), rest @ ..] = *tokens
        && (colon.as_char(), colon.spacing()) == (':', Spacing::Joint)
        && is(second, ':')
    {
        path.segments.push(name.clone().into());
        *tokens = rest;
    }
    if path.segments.len() == 1 {
        let word = first.to_string();
        if let Ok(value) = word.parse() {
            return Some(Expr::Lit(syn::ExprLit {
                attrs,
                lit: syn::Lit::Bool(syn::LitBool::new(value, first.span())),
            }));
        } else if word == "_" || KEYWORDS.binary_search(&&*word).is_ok() {
            return None;
        }
    }
    match *tokens {
        [TokenTree::Group(fields), rest @ ..] if fields.delimiter() == Delimiter::Brace => {
            *tokens = rest;
            with_stack(|| structure(path, &Vec::from_iter(fields.stream())))
        }
        _ => Some(Expr::Path(syn::ExprPath { attrs, qself: None, path })),
    }
}

fn structure(path: syn::Path, mut tokens: &[TokenTree]) -> Option<Expr> {
    let (attrs, brace_token, mut fields, mut rest) = (Vec::new(), Default::default(), Punctuated::new(), None);
    while let [first, second, after @ ..] = tokens
        && fields.empty_or_trailing()
    {
        tokens = after;
        match first {
            TokenTree::Ident(name) if is(second, ':') => {
                let (member, expr) = (Member::Named(name.clone()), expression(&mut tokens)?);
                fields.push_value(syn::FieldValue {
                    attrs: Vec::new(),
                    member,
                    colon_token: Some(Default::default()),
                    expr,
                });
                if skip(&mut tokens, ',') {
                    fields.push_punct(Default::default());
                }
            }
            _ if is(first, '.') && is(second, '.') => {
                rest = Some(Box::new(expression(&mut tokens)?));
                break;
            }
            _ => return None,
        }
    }
    let dot2_token = rest.is_some().then(Default::default);
    let read = syn::ExprStruct { attrs, qself: None, path, brace_token, fields, dot2_token, rest };
    tokens.is_empty().then_some(Expr::Struct(read))
}

fn list(group: &Group) -> Option<Punctuated<Expr, Token![,]>> {
    let (all, mut items) = (Vec::from_iter(group.stream()), Punctuated::new());
    let mut tokens = &all[..];
    while !tokens.is_empty() && items.empty_or_trailing() {
        items.push_value(with_stack(|| expression(&mut tokens))?);
        if skip(&mut tokens, ',') {
            items.push_punct(Default::default());
        }
    }
    tokens.is_empty().then_some(items)
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn skip(tokens: &mut &[TokenTree], mark: char) -> bool {
    tokens.first().is_some_and(|token| is(token, mark)) && tokens.split_off_first().is_some()
}

/// Drops the group, so that its tokens have one owner and are not copied when they are read.
fn contents(group: Group) -> TokenStream {
    group.stream()
}

fn braced(inside: TokenStream) -> TokenTree {
    Group::new(Delimiter::Brace, inside).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_items_are_those_that_syn_reads() {
        let plain = ["a::B { c: &[(1, \"d\"), E::F(true)], ..a::B::EMPTY }", "f(self.0.g(x,), &&y).h()", "A {}", "[]"];
        let other =
            ["-1", "(a)", "a.b", "x.0.1", "return (a)", "&mut [a]", "loop {}", "A { b }", "[0; 2]", "a && b", "_"];
        for (text, is_plain) in plain.map(|text| (text, true)).into_iter().chain(other.map(|text| (text, false))) {
            let value: TokenStream = text.parse().unwrap();
            assert_eq!(statement(&Vec::from_iter(value.clone())).is_some(), is_plain, "{text}");
            let code = quote! {
                fn free(x: impl Copy) -> &'static str { first(); }
                const NAME: &'static str = "a";
                mod m { pub static A: T<{ N }> = #value; static B: u8 = 2; }
                impl T {
                    const C: T = T { a: 1 };
                    fn f(a: T<{ N }>) -> T<{ N }> { #value }
                    #[inline] fn g() {}
                    pub fn h() { #value; }
                }
                trait U { fn f() { 3 } }
                impl U for T { fn f() { 4 } }
            };
            let (mut file, expected): (syn::File, _) = (syn::parse_quote!(), syn::parse2(code.clone()).unwrap());
            file.items = items(code);
            assert_eq!(prettyplease::unparse(&file), prettyplease::unparse(&expected));
        }
    }
}
