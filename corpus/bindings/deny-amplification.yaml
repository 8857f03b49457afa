about: An amplification shader cannot use a bound resource under its stage's DENY flag.
args: -T as_6_5 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Payload { float size; };
  [RootSignature("RootFlags(DENY_AMPLIFICATION_SHADER_ROOT_ACCESS), CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {
    Payload payload = { power };
    DispatchMesh(1, 1, 1, payload);
  }
expect:
  dxc: {id: dxc-stage-denied}
