about: An amplification shader sees an entry that is for its own stage.
args: -T as_6_5 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Payload { float size; };
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_AMPLIFICATION)")]
  [numthreads(1, 1, 1)] void main() {
    Payload payload = { power };
    DispatchMesh(1, 1, 1, payload);
  }
expect:
  dxc: accepted
