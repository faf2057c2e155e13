import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as F}from"./chunk-RTYSYHSW.js";import{b as B}from"./chunk-O75E7DBM.js";import{a as j,b as C,c as P,d as u,e as G}from"./chunk-HPWGU6SI.js";import{Ga as R,Ha as T,J as p,Sa as y,
Ua as $,ia as x,ja as k,ka as O,m as E,x as v}from"./chunk-WNMXWXES.js";import{i as l,n as b}from"./chunk-33OFWDNB.js";import{existsSync as fe,mkdtempSync as de,rmSync as le}from"node:fs";import{tmpdir as ue}from"node:os";import{join as S}from"node:path";import{spawn as W}from"node:child_process";var g=class{child;requests=[];chunks=[];buffered=0;awaited=0;failure;constructor({cwd:o,env:e}){this.child=W("git",["cat-file","--batch"],{cwd:o,env:j(e),stdio:["pipe","pipe","ignore"],windowsHide:!0}),
this.child.stdout.on("data",r=>this.receive(r)),this.child.stdin.on("error",()=>{}),this.child.on("error",r=>this.fail(C(r))),this.child.on("close",()=>this.fail(new l("git stopped while reading objec\
ts.","Run `git fsck`, or clone again.")))}read(o){return this.failure?Promise.reject(this.failure):new Promise((e,r)=>{this.requests.push({resolve:e,reject:r}),this.child.stdin.writableCorked===0&&(this.
child.stdin.cork(),process.nextTick(()=>this.child.stdin.uncork())),this.child.stdin.write(`${o}
`)})}close(){this.child.stdin.end()}fail(o){this.failure??=o;for(let e of this.requests.splice(0))e.reject(this.failure)}receive(o){if(this.chunks.push(o),this.buffered+=o.length,this.buffered<this.awaited)
return;let e=Buffer.concat(this.chunks);for(;;){let r=e.indexOf(`
`),t=/^\w+ \w+ (\d+)$/.exec(e.toString("latin1",0,Math.max(r,0)))?.[1];if(this.awaited=r+1+(t===void 0?0:Number(t)+1),r===-1||e.length<this.awaited)break;this.requests.shift()?.resolve(t===void 0?void 0:
e.subarray(r+1,this.awaited-1)),e=e.subarray(this.awaited)}this.chunks=[e],this.buffered=e.length}};function D(i){let o=[];for(let e=0;e<i.length;){let r=i.indexOf(32,e),t=i.indexOf(0,r),n=i.toString(
"latin1",i[e]===48?e+1:e,r);o.push({mode:n,name:i.toString("utf8",r+1,t),id:i.toString("hex",t+1,t+21)}),e=t+21}return o}import{copyFileSync as Y,existsSync as V,lstatSync as L,mkdirSync as Z,readdirSync as ee,statSync as te,utimesSync as re,writeFileSync as ie}from"node:fs";import{join as m}from"node:path";import{closeSync as z,fstatSync as U,lstatSync as q,mkdirSync as A,openSync as H,readSync as J,writeSync as Q}from"node:fs";import{join as w}from"node:path";var h=({branch:i="detached"})=>`${y}/${i.replace(/[^\p{L}\p{N}._-]+/gu,"-").slice(0,80).replace(/\.$/,"-")}`,K=v.recordBytes*.9;function X(i){let o=h(i),e=r=>{let t=q(w(i.root,r),{throwIfNoEntry:!1});
if(t?.isSymbolicLink())throw new l(`${r} is a link, and records are never written through one.`,"Remove the link.");return t};for(let r of[y,o])e(r);for(let r=1;;r++){let t=`${o}/ledger${r>1?`-${r}`:""}\
.jsonl`;if((e(t)?.size??0)<K)return t}}function I(i,o){let e;try{let r=X(i);return A(w(i.root,h(i)),{recursive:!0}),e=H(w(i.root,r),"a+"),o(e),r}catch(r){if(r instanceof l)throw r;let{code:t}=r;throw new l(
`The ledger in ${h(i)} cannot be written (${t}).`,"Make that a folder that you may write to, on a disk with room.")}finally{e!==void 0&&z(e)}}var Oe=i=>I(i,()=>{});function Re(i,o){return I(i,e=>{let{
size:r}=U(e),t=Buffer.from(`
`);r>0&&J(e,t,0,1,r-1);let n=Buffer.from(`${t.toString()===`
`?"":`
`}${JSON.stringify(o)}
`);if(Q(e,n)<n.length)throw Object.assign(new Error("short write"),{code:"ENOSPC"})})}var oe=i=>i.toString("latin1").split("\0").filter(Boolean),M=i=>Buffer.from(i,"latin1").toString();function N(i,o){let[e,r]=[m(o,"index"),m(o,"objects")];if(Z(m(r,"info"),{recursive:!0}),ie(m(r,"info",
"alternates"),`${i.objects}
`),V(i.index)){let{atime:t,mtimeMs:n}=te(i.index);Y(i.index,e),re(e,t,Math.floor(n/1e3))}return{cwd:i.root,env:{GIT_INDEX_FILE:e,GIT_OBJECT_DIRECTORY:r}}}var ne={1:8,u:10,"?":1};async function se(i){let o=[
"status","--porcelain=v2","-z","--untracked-files=all","--no-renames","--ignore-submodules=none"],e={changed:[],deleted:[],dirtySubmodules:[]};for(let r of oe(await u(o,i))){let t=r.split(" "),[n="",d="",
s=""]=t,a=t.slice(ne[n]??t.length).join(" ");a===""||a.endsWith("/")||(n==="1"&&/^S.(M.|.U)$/.test(s)&&e.dirtySubmodules.push(M(a)),n==="1"&&d[1]==="D"?e.deleted.push(a):(n!=="1"||d[1]!==".")&&e.changed.
push(a))}return e}async function ae(i,o){let e=(await u(["ls-files","-z","-v"],o)).toString("latin1"),r=t=>L(m(i,M(t)),{throwIfNoEntry:!1})!==void 0;return[...e.matchAll(/(?:^|\0)([a-zS]) ([^\0]+)/g)].
filter(([,t,n=""])=>t?.toUpperCase()!=="S"||r(n)).map(([,,t=""])=>t)}function ce(i){let o=h(i),e=t=>L(m(i.root,t),{throwIfNoEntry:!1})?.isDirectory()??!1;if(!e(o.split("/")[0]??"")||!e(o))return[];let r=t=>ee(
m(i.root,t),{withFileTypes:!0}).flatMap(n=>n.isDirectory()?r(`${t}/${n.name}`):[`${t}/${n.name}`]);return r(o).filter($).map(t=>Buffer.from(t).toString("latin1"))}async function _(i,o){let e=["-c","co\
re.splitIndex=false","-c","core.safecrlf=false"],r=async(f,c)=>{c.length!==0&&await u([...e,"update-index",...f,"-z","--stdin"],{...o,input:Buffer.from(`${c.join("\0")}\0`,"latin1")})},[{changed:t,deleted:n,
dirtySubmodules:d},s]=await Promise.all([se(o),ae(i.root,o)]);return await r(["--no-assume-unchanged"],s),await r(["--no-skip-worktree"],s),await r(["--force-remove"],n),await r(["--info-only","--add",
"--remove","--replace"],[...new Set([...t,...s,...ce(i)])]),{tree:(await u([...e,"write-tree","--missing-ok"],o)).toString().trim(),dirtySubmodules:d}}function me(i,o){let e=new Map,r=t=>{let n=e.get(t)??i.read(t).then(d=>d&&D(d));return e.set(t,n),n};return{root:async t=>r(t===p?(await o).tree:`${t}^{tree}`),async list(t){let n=await r(t);if(n)return n;
throw new l(`The tree ${t} is missing from this clone.`,"Fetch again, or clone again.")}}}async function pe(i,o,e){let r=e===p&&fe(S(i.gitDir,"MERGE_HEAD"))?["MERGE_HEAD"]:[],{stdout:t}=await P(["merg\
e-base",o,e===p?i.head:e,...r],{cwd:i.root}),[n]=G(t);if(n!==void 0||e!==p||!i.shallow)return n;throw new l("This clone is too shallow to show where the branch left its base.","Run `git fetch --unshal\
low`.")}function he(i,o,e,r){let t=B(me(e,r)),n=async(s,a)=>{let f=s===p&&(await r).dirtySubmodules.find(c=>O(E(a),c,x));if(f)throw new l(`The submodule ${b(f)} has changes that no stamp can cover.`,"\
Commit them in the submodule, or discard them.")},d=async({id:s,path:a,limit:f})=>{let c=await e.read(s);return c?T(c,f):F(S(i.root,a),f)};return{blob:d,files:t.files,digest:s=>n(s.commit,s.scope).then(
()=>t.digest(s)),difference:s=>n(s.to,s.scope).then(()=>t.difference(s)),async file({commit:s,path:a,limit:f}){let[c]=await t.files({commit:s,scope:{only:[a]}});return c?k(c.mode)?d({id:c.id,path:a,limit:f}):
R:null},async changes({base:s,head:a}){let f=await pe(i,s,a);if(f===void 0)return null;let c=await t.difference({from:f,to:a,scope:{}});return c&&{baseTip:s,mergeBase:f,files:c}},async commits({base:s,
head:a}){return(await u(["log","-z","--reverse","--no-show-signature","--max-count=250","--format=%H %B",`${s}..${a}`,"--"],o)).toString().split("\0").filter(Boolean).map(c=>({sha:c.slice(0,40),message:c.
slice(41),byBot:!1}))}}}async function Qe(i,o){let e=de(S(ue(),"doneness-")),r=N(i,e),t=_(i,r),n=t.catch(()=>{}),d=new g(r);try{return await o(he(i,r,d,t))}finally{d.close(),await n,le(e,{recursive:!0,
force:!0,maxRetries:3})}}export{Oe as a,Re as b,Qe as c};
