import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as _}from"./chunk-VUWXFFTZ.js";import{a as F}from"./chunk-A56O7E2W.js";import{d as M}from"./chunk-W7RX6FWM.js";import"./chunk-C5GTUWBN.js";import"./chunk-VYWJXDA6.js";
import"./chunk-MZENZYM5.js";import{b as y,c as G,d as I,o as B}from"./chunk-FZJGAQFI.js";import"./chunk-G7GFXSNC.js";import"./chunk-XQUXKSLE.js";import{$a as q,Ua as L,ca as h,
ma as p,n as j,q as E,r as P,wb as g,yb as V}from"./chunk-RARZ2JTI.js";import{b as N,i as R}from"./chunk-BPLHFFTG.js";import{d as x,i as d,j as T,l as H,o as $,u}from"./chunk-OYNEQ4PP.js";
import"./chunk-5ZLWICUL.js";import{existsSync as Y}from"node:fs";import{setTimeout as Z}from"node:timers/promises";var W="Commit and push the work with its records (`doneness publish` if git ignores them).";function z({local:e,live:t,uncommitted:i,unsentRecords:o}){if(t?.clone!=="same"||i.length>0)return e;let m=t.
verdict.verdict==="done"&&!e.claims.some(({state:c})=>c==="failed"),n=t.verdict.horizon!=="merge"&&t.verdict.verdict==="waiting";return m||!(o||n)?t.verdict:e}function J({verdict:e,claims:t,findings:i,
decision:o}){let[m]=g(e,t,i),n=t.find(({id:a})=>a===m);if(V(o.action))return o.reason;if(!n)return i.find(({rule:a})=>a===m)?.fix??o.reason;let c=n.next?.startsWith("doneness ")?`run \`${n.next}\`.`:n.
next,s=n.state==="failed"?`Mend the cause${c?`, then: ${c}`:"."}`:c&&`To do: ${c}`;return`${d(n.id)} is ${n.state}: ${n.why}.${s?` ${s}`:""}`}function Q(e,t){let{live:i,local:o,history:m,uncommitted:n,
unsentRecords:c}=e;if(i?.state==="merged")return"Nothing: the pull request is merged. New work needs a new branch.";if(i?.clone==="behind")return"Run `git pull`: the pull request has commits that this\
 clone lacks.";if(i?.clone==="diverged")return"Run `git fetch` and `git status`: this clone and the pull request have diverged.";if(m.files.length===0&&!o.handoff&&m.tried.length===0)return"Nothing ha\
s changed on this branch yet. `doneness check --paths PATH` says what a change will require.";if(t.verdict==="not-done"||t.verdict==="blocked")return J(t);if(t===o&&(n.length>0||c||i?.clone==="ahead"))
return W;if(t.verdict==="done")return"Nothing is left but to merge. Do not go on changing the work.";if(i?.verdict.pull?.draft)return"Mark the pull request ready for review.";let s=t.claims.find(({required:a,
state:r,next:f})=>a&&r==="waiting"&&f);return[t.decision.reason,i?s?.next:"Only the pull request on GitHub can settle that."].join(" ").trim()}function X({local:{handoff:e,claims:t},live:i},o){let m=o.
verdict==="done"||i?.state==="merged",n=/^\W*(just |only |ready to |nothing .*)?merge\b/i.test(e?.remaining??""),c=T(g(o.verdict,o.claims,o.findings).map(d)),s=(i?.verdict.claims??[]).filter(({id:a,state:r})=>r===
"failed"&&t.some(f=>f.id===a&&!q(f.state)));return[e?.stale&&`The handoff is out of date: ${e.stale}.`,e&&m&&!n&&"The handoff lists remaining work, but every claim that is due is settled.",n&&!m&&c&&`\
The handoff says to merge, but that is held up by ${c}.`,...s.map(({id:a,why:r})=>`${d(a)} has not failed here, but has on GitHub: ${r}.`)].filter(a=>typeof a=="string"&&a!=="")}function A(e){let t=z(
e);return{verdict:t,disagreements:X(e,t),next:Q(e,t)}}function C(e){let{task:t,ask:i}=e,{records:o}=p(e),m=G(o)?.data.stamp,n=r=>!m||u(r.stamp.at)>u(m.at),c=N(h(o,"evidence").map(({data:r})=>r.claim)).flatMap(r=>L(o,r,t.now).map(({data:f})=>f)).sort((r,f)=>y(
f.stamp,r.stamp)),s=j(()=>i.get("commits",{base:t.base,head:t.head}),()=>[]),a=h(o,"stop").map(({data:r})=>r);return{files:P(e).map(({path:r})=>r),tried:c.filter(({result:r})=>r==="fail"),since:{commits:s.
slice(s.findIndex(({sha:r})=>r===m?.sha.toLowerCase())+1).map(({sha:r,message:f})=>({sha:r,subject:f.split(`
`)[0]??""})),runs:c.filter(n),stop:a.filter(n).sort((r,f)=>y(r.stamp,f.stamp))[0]}}}var tt=10*$;async function et(e,t){if(!process.env.GITHUB_TOKEN&&!process.env.GH_TOKEN&&!_("gh"))return"Set GITHUB_TOKEN, or log in with `gh`, to see the pull request.";let{livePullOf:i}=await import("./live-pull-D6NRDGYC.js");
return Promise.race([i(e,t).then(o=>o??"This branch has no open pull request.",x),Z(tt,"GitHub did not answer in time.",{ref:!1})])}var v=({kind:e,data:t})=>JSON.stringify({kind:e,version:1,...t});async function jt(e,t){
let i=await et(e,t),[o,m]=typeof i=="string"?[void 0,i]:[i],n=o?.records.filter(s=>s.place().file===void 0).map(s=>`\`\`\`doneness
${v(s)}
\`\`\`
`).join(""),c=new Set(o?.records.map(v));return M({...e,task:{...e.task,description:n}},s=>{let{task:a,ask:r}=s,[f,K,w]=r.all(()=>B(s),()=>C(s),()=>r.get("difference",{from:a.head,to:a.content,scope:{}})??
[]),b=R(E(s),w.map(({path:l})=>l)),U=o?p(s).records.some(l=>!c.has(v(l))):w.length>b.length,k={local:f,history:K,uncommitted:b,unsentRecords:U,live:o?.live},O=I(s),S=F(e.checkout),D=(O===void 0||H(O,a.
role??""))&&Y(S);return{...k,...A(k),offline:m,logs:D?S:void 0}})}export{jt as resumptionOf};
