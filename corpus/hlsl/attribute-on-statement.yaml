about: Neither compiler takes the attribute on a statement.
args: -T cs_6_0 -E main
hlsl: |
  [numthreads(1, 1, 1)] void main() {
    [RootSignature("CBV(b1)")] for (;;) { break; }
  }
expect:
  dxc: {id: dxc-attribute-on-statement}
  clang: {id: err_decl_attribute_invalid_on_stmt}
