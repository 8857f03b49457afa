about: An octal escape must fit in a byte.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)\440")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-too-large, message: octal}
  clang: {id: err_escape_too_large, message: octal}
