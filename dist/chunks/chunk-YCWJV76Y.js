import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{d as f}from"./chunk-A6NVDALT.js";import{K as i,ab as u,tb as p}from"./chunk-OXOCJBXS.js";var c=65e3;function y({claims:t,findings:n,verdict:o,contract:r,collaboration:m}){return r==="absent"?!1:o==="not-done"||o==="blocked"||m!==void 0||n.some(({severity:e,waived:s,rule:d})=>e==="warning"||
s||d==="command-ignored")||t.some(e=>e.source==="task"||e.state==="waived"||p(e)||e.required&&!u(e.state)&&e.next!==void 0)}function l(t,n,o,r){let m=`${i(o)}
`,e=m+r(c-m.length),[s,...d]=n;return[...s?.body===e?[]:[{kind:"comment",issue:t,body:e,update:s?.id}],...d.map(({id:a})=>({kind:"delete-comment",comment:a}))]}function M(t,n,o){return!t.pull||n.length===
0&&!y(t)?[]:l(t.pull.number,n,o,r=>f(t,{limit:r,surface:"comment"}))}export{c as a,l as b,M as c};
