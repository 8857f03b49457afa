about: Neither compiler takes the attribute on a statement.
args: -T cs_6_0 -E main
hlsl: |
  [numthreads(1, 1, 1)] void main() {
    [RootSignature("CBV(b1)")] for (;;) { break; }
  }
expect:
  dxc: {message: "cannot be applied to a statement"}
  clang: {message: "cannot be applied to a statement"}
