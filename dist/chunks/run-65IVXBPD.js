import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as fe}from"./chunk-7I6QALLR.js";import{a as ve,b as Pe,c as Ce}from"./chunk-VJ3YTK4C.js";import{d as ge,e as he,f as ye}from"./chunk-LPSTZZ2T.js";import{c as V,d as X,e as Q}from"./chunk-6G4RFP5J.js";
import{a as A}from"./chunk-BHOI7BVL.js";import{A as q,B as E,Cb as R,Db as Re,Eb as z,K as je,P as Oe,g as F,h as b,k as be,l as we,n as $e,o as ke,p as xe,w as Y,x as Se,z as O}from"./chunk-FG34D4EL.js";
import{b as j,c as T,h as y,i as S,k as de,m as ue}from"./chunk-T2MJULNJ.js";import{e as U}from"./chunk-5ZLWICUL.js";import{isDeepStrictEqual as zt}from"node:util";var _=U(Y(),1);function M(e,n,t,o){let s=(0,_.parseDocument)(e.replaceAll("	"," "),{uniqueKeys:!1}).getIn(n,!0),r=(0,_.isCollection)(s)?e.lastIndexOf((0,_.isSeq)(s)?"]":"}",(s.range?.[1]??0)-1):-1;if(r===
-1)return e;let a=/^[ \t]+(?=")/m.exec(e)?.[0]??"  ",[c,m]=[a.repeat(n.length),a.repeat(n.length+1)],f=(t===void 0?"":`${JSON.stringify(t)}: `)+JSON.stringify(o,null,a),i=e.slice(0,r).trimEnd(),l=/[[{]$/.
test(i)?"":",";return`${i}${l}
${m}${f.replaceAll(`
`,`
${m}`)}
${c}${e.slice(r)}`}import{lstatSync as lt,mkdirSync as pt,readFileSync as Te,realpathSync as Z,renameSync as mt,rmSync as ft,statSync as dt,writeFileSync as Ae}from"node:fs";import{createRequire as ut}from"node:module";
import{dirname as ee,isAbsolute as gt,join as L,relative as ht,sep as yt}from"node:path";var N=ee(ut(import.meta.url).resolve("doneness/package.json")),$=e=>Te(L(N,e),"utf8"),W=(e,n,t,o)=>e.has(n)?{path:n,
action:"keep"}:{path:n,action:"create",text:t,copied:o};function G({root:e},n,t,o){let s=Te(L(e,n),"utf8"),r=s.startsWith("\uFEFF")?"\uFEFF":"",a=s.includes(`\r
`)&&!/(?<!\r)\n/.test(s);return{path:n,action:"extend",text:r+(a?t.replace(/\r?\n/g,`\r
`):t),added:o}}function bt(e,n){try{let t=L(e,n);for(;!lt(t,{throwIfNoEntry:!1});)t=ee(t);let o=ht(Z(e),Z(t));return gt(o)||o.split(yt)[0]===".."}catch(t){return t.code!=="ENOTDIR"}}function wt(e,n){let t=`${e}\
.${process.pid}.tmp`;try{Ae(t,n,{flag:"wx",mode:dt(e).mode}),mt(t,e)}finally{ft(t,{force:!0})}}function Ee({root:e},n,t){if(n.action==="keep"||n.action==="fail")return n;let o=(r,a)=>({path:n.path,action:"\
fail",why:r,fix:a});if(bt(e,n.path))return o("It is behind a link that leads out of the repository, or nowhere.","Replace the link.");if(t)return n;let s=L(e,n.path);try{return pt(ee(s),{recursive:!0}),
n.action==="create"?Ae(s,n.text,{flag:"wx"}):wt(Z(s),n.text),n}catch(r){let{code:a}=r;return o(`It cannot be written (${a}).`,"Make its folder one that you may write to.")}}import{existsSync as It}from"node:fs";import{delimiter as Ft,join as Mt,posix as Je}from"node:path";import{posix as Pt}from"node:path";var _e=8,k=e=>F(e??void 0).map(String);function te(e){if(/([^*?\]/])\?/.exec(e))return["$1",""].flatMap(c=>te(e.replace(/([^*?\]/])\?/,c)));let[,t,o,s,r]=/^((?:.*\/)?)([^/]*?)\*\*([^/]*)(.*)$/.exec(e.
replace($t,"\0"))??[];return t===void 0?[e]:(o?[`${o}*${s}`,`${o}*/**${s?`/*${s}`:""}`]:[`**/*${s}`]).flatMap(c=>te(`${t}${c}${r}`.replaceAll("\0","**")))}var $t=/(?<=^|\/)\*\*(?=\/|$)/g;function kt(e){
let n=e.match(/\?|\*\*/g)??[];if(/(?<!\\)\+|[{}]|\\[\]\\]|\\\[|^\.?\/|\*{3}/.test(e)||n.length>_e)return;let t=b(te(e.replace(/\\([*?])/g,"[$1]").replace(/\\(.)/g,"$1")));return t.length>_e||t.some(o=>o.
includes("?")||be(o))?void 0:t}function ne(e){let n=[];for(let t of e){let o=kt(t.replace(/^!/,""));if(!o)return;let s=n.at(-1);if(t.startsWith("!"))for(let r of n)r.push(...o.map(a=>`!${a}`));else s&&
!s.at(-1)?.startsWith("!")?s.push(...o):n.push(o)}return n}function Ie(e){return e.some(n=>n.startsWith("!"))?void 0:ne(e)?.flat()}function xt(e,n){let t=s=>k(e[s]).filter(r=>{let a=r.replace(/^!/,"");
return!a.endsWith("/")&&!(xe(a)&&n(a))});if(e.paths)return ne(t("paths"))?.map(s=>({paths:s}));let o=Ie(t("paths-ignore"));return o&&[o.length>0?{ignore:o}:{}]}function St(e){if(e.branches)return ne(k(
e.branches))?.map(t=>t.join()==="**"?{}:{base:t});let n=Ie(k(e["branches-ignore"]));return n&&[n.length>0?{base:n.map(t=>`!${t}`)}:{}]}function Fe(e,n){let[t,o]=[xt(e,n),St(e)];return t&&o&&t.flatMap(
s=>o.map(r=>({...s,...r})))}var Me=e=>e.replace(/[\\*?+[\]!]/g,"\\$&");var Ne=["always","maybe","never"],D=e=>Ne.findLast(n=>e.includes(n))??"always",jt=e=>Ne.find(n=>e.includes(n))??"never",Ot=e=>e?"always":"never",Rt={"always()":"true","success()":"true","failure()":"f\
alse","cancelled()":"false",true:"true",false:"false"};function vt(e,n){let t=f=>/^'[^']*'$/.test(f)?f.slice(1,-1):new Map(Object.entries({...Rt,...n})).get(f),[,o="",s,r=""]=/^(\S+?) ?([=!]=) ?(\S+)$/.
exec(e)??[],[a,c]=s?[t(o),t(r)]:[t(e.replace(/^! ?/,"")),"true"];if(a===void 0||c===void 0)return"maybe";let m=s?s==="!=":e.startsWith("!");return Ot((s?a.toLowerCase()===c.toLowerCase():a!=="false")!==
m)}function We(e,n){if(typeof e!="string")return e===!1?"never":"always";let t=e.replace(/\s+/g," ").replace(/^ ?(\$\{\{ ?)?| ?(\}\} ?)?$/g,"");return/(?<![a-z])\(/i.test(t)?"maybe":jt(t.split("||").map(
o=>D(o.split("&&").map(s=>vt(s.trim(),n)))))}var K=".github/workflows",g=e=>O(e)?e:{},v=e=>(typeof e=="string"||typeof e=="number")&&`${e}`.trim()||void 0;function De(e){let n=[],t=[];for(let o of e.files.filter(s=>/^\.github\/workflows\/[^/]+\.ya?ml$/.
test(s))){let s=Pt.basename(o);if(Oe(s)||!e.has(o))continue;let r=e.parse(o,q);if("problem"in r){t.push(`${j({...r.problem,file:o})} Its jobs are left out.`);continue}let a=g(r.document.data),c=O(a.on)?
Object.keys(a.on):k(a.on),m=Object.fromEntries(c.map(f=>[f,g(g(a.on)[f])]));n.push({file:s,name:v(a.name)??o,on:m,data:a})}return{workflows:n,notes:t}}var Ct=/\$\{\{.*?\}\}/gs,Tt=100;function At(e){if(!O(
e))return 1/0;let n=t=>Array.isArray(t)?Math.max(0,...t.map(o=>JSON.stringify(o).length+2)):1/0;return Object.entries(e).reduce((t,[o,s])=>t+(o==="exclude"?0:n(s)),0)}function Et(e,n){let t=v(n.name)??
e,o=t.replace(Ct,"*"),{matrix:s}=g(n.strategy);return s===void 0||/\$\{\{[^}]*\bmatrix\b/.test(t)?o:o!==t?o.replace(/\*?$/,"*"):t.length+At(s)<Tt?`${t} (*)`:`${t} (*`}function _t(e,n){let t=Array.isArray(
n.steps)?n.steps.map(g):[],o=[n,e.data].map(c=>g(g(c.defaults).run)),s=t.flatMap(c=>{let m=[c,...o].map(f=>v(f["working-directory"])).find(Boolean)??".";return v(c.run)===void 0?[]:[{folder:m,text:String(
c.run)}]}),r=v(n.environment)??v(g(n.environment).name),a=r!==void 0&&!r.includes("${{")&&g(n.environment).deployment!==!1;return{lines:s,uses:[n,...t].flatMap(c=>v(c.uses)??[]),environments:a?[r]:[]}}
function I(e,n,t){let o=new Map(Object.entries(g(e.data.jobs)).map(([a,c])=>[a,g(c)])),s=new Map,r=a=>{let c=o.get(a);if(!c||s.has(a))return s.get(a)??"never";s.set(a,"never");let m=/always\(\)|cancelled\(\)/.
test(String(c.if))?[]:k(c.needs);return s.set(a,D([We(c.if,t),...m.map(r)])),r(a)};return[...o].flatMap(([a,c])=>{let m=D([r(a),c["continue-on-error"]?"maybe":"always"]),f={id:a,check:Et(a,c),runs:m,..._t(
e,c)};if(c.uses===void 0)return[f];let i=n.filter(d=>d!==e),l=i.find(({file:d})=>c.uses===`./${K}/${d}`),p=l?I(l,i,t):[];if(p.some(d=>d.runs!=="always"))return p.map(d=>({...d,id:`${a}-${d.id}`,check:`${f.
check} / ${d.check}`,runs:D([m,d.runs])}));let[u,w]=[p.flatMap(d=>d.lines),p.flatMap(d=>d.environments)];return[{...f,check:`${f.check} / *`,lines:u,environments:w}]})}function P(e){let n=E(e);return"document"in n?g(n.document.data):{}}var Nt=/^(test|lint|type-?check|check|build|e2e|format:check)([:-][\w:-]+)?$/,Wt=/fix|watch|write|update|dev|serve|:ui$/,Dt={"pnpm-l\
ock.yaml":"pnpm","yarn.lock":"yarn","bun.lock":"bun","bun.lockb":"bun"},Jt={npm:"npm test --workspaces --if-present",pnpm:"pnpm -r test"};function qt(e,n){let{scripts:t,workspaces:o,packageManager:s}=P(
e.text("package.json")),r=s??P(n.text("package.json")).packageManager,a=/^(npm|pnpm|yarn|bun)@/.exec(String(r))?.[1]??Object.entries(Dt).find(([i])=>e.nearby(i))?.[1]??(e.nearby("pnpm-workspace.yaml")?
"pnpm":"npm"),c=i=>new RegExp(`\\b(npm|pnpm|yarn|bun|turbo|lerna)\\b.* ${i}( |$)`),m=Object.entries(g(t)).filter(([i,l])=>Nt.test(i)&&!Wt.test(i)&&typeof l=="string").filter(([,i])=>!String(i).includes(
"no test specified")).map(([i,l])=>({name:i,command:`${a} ${i==="test"&&a!=="bun"?"":"run "}${i}`,seenAs:c(i),delegates:/workspaces|\b(turbo|lerna|nx)\b|pnpm (-r|--recursive)\b| -ws\b/.test(String(l))})),
f=(o!==void 0||e.has("pnpm-workspace.yaml"))&&Jt[a];return f&&!m.some(({name:i})=>i==="test")?[...m,{name:"test",command:f,seenAs:c("test"),delegates:!0}]:m}var Lt=/^(pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile|requirements[\w.-]*\.txt)$/,
Gt={"uv.lock":"uv","poetry.lock":"poetry","pdm.lock":"pdm","Pipfile.lock":"pipenv"},se=e=>(process.env.PATH??"").split(Ft).some(n=>["",".exe"].some(t=>It(Mt(n,e+t))));function Kt(e){let n=e.files.filter(
p=>Lt.test(p));if(n.length===0&&e.path!==".")return[];let t=p=>n.some(u=>p.test(e.text(u))),o=Object.entries(Gt).find(([p])=>e.nearby(p))?.[1],s=o?`${o} run python`:se("python")?"python":"python3",r=(p,u,w=`\
-m ${u}`)=>({name:p,command:`${s} ${w}`,seenAs:new RegExp(`^(?!.*\\b(install|add)\\b).*\\b${u}\\b`),writes:"__pycache__"}),a=p=>n.length>0||/^(tests?\/|[^/]+$)/.test(p),[c]=e.files.filter(p=>/(^|\/)(test\w*|\w+_test)\.py$/.
test(p)&&a(p)),m=Je.dirname(c??""),f=m==="."||e.has(`${m}/__init__.py`)||!/^[\w./-]+$/.test(m),i=t(/pytest/)||e.has("pytest.ini")||!/\bunittest\b/.test(e.text(c??"")),l=e.has("manage.py")?r("test","ma\
nage.py test","manage.py test"):r("test","unittest",`-m unittest${f?"":` discover -s ${m}`}`);return[...c?[i&&(t(/pytest/)||!e.has("manage.py"))?r("test","pytest"):l]:[],...t(/\[tool\.ruff/)||e.has("r\
uff.toml")?[r("lint","ruff","-m ruff check")]:[],...t(/\[(tool\.)?mypy/)||e.has("mypy.ini")?[r("typecheck","mypy","-m mypy .")]:[]]}var Ht=e=>["test","lint","typecheck","check"].filter(n=>new RegExp(`\
^${n} *:(?!=)`,"m").test(e.text("Makefile"))).map(n=>({name:n,command:`make ${n}`,seenAs:new RegExp(`\\bmake\\b.* ${n}( |$)`)}));function Bt(e,n){let t=r=>/^\[workspace\]/m.test(r),o=e.path!=="."&&t(n.
text("Cargo.toml"));return!e.has("Cargo.toml")||o?[]:[{name:"test",command:`cargo test${t(e.text("Cargo.toml"))?" --workspace":""}`,seenAs:/\bcargo\b.* (test|nextest)\b/,writes:"target"}]}var Ut=e=>e.
has("go.mod")?[{name:"test",command:"go test ./...",seenAs:/\bgo test\b/}]:[],Yt=[Ht,qt,Kt,Bt,Ut];function qe(e,n){let t=n==="."?"":`${n}/`,o=r=>r==="."?[r]:[r,...o(Je.dirname(r))],s={path:n,files:e.files.
filter(r=>r.startsWith(t)).map(r=>r.slice(t.length)),has:r=>e.has(t+r),text:r=>e.text(t+r),nearby:r=>o(n).find(a=>e.has(`${a}/${r}`))};return Yt.flatMap(r=>r(s,e))}var J=60,oe=e=>({hooks:[{type:"command",...e}]}),Le={claude:{file:".claude/settings.json",events:["Stop","SessionStart"],entry:e=>oe({command:e,timeout:J}),reads:"CLAUDE.md"},codex:{file:".codex/hooks\
.json",events:["Stop","SessionStart"],entry:e=>oe({command:e,timeout:J}),step:"In Codex, trust the project and approve both hooks under `/hooks`. Until then it skips them."},cursor:{file:".cursor/hook\
s.json",events:["stop","sessionStart"],entry:e=>({command:e,timeout:J}),versioned:!0},gemini:{file:".gemini/settings.json",events:["AfterAgent","SessionStart"],entry:e=>oe({name:"doneness",command:`${e}\
; exit 0`,timeout:J*1e3}),reads:"GEMINI.md"},copilot:{file:".github/hooks/doneness.json",events:["agentStop","sessionStart"],entry:e=>({type:"command",bash:e,powershell:e,timeoutSec:J}),versioned:!0}},
Vt='node "$(git rev-parse --show-toplevel)/node_modules/doneness/dist/cli.js"';function Xt(e){let n=b(e.flatMap(t=>t.toLowerCase().split(/[,\s]+/)).filter(Boolean));return(n.length>0?n:[e.join()]).map(
t=>{let o=Object.entries(Le).find(([s])=>s===t);if(o)return o;throw new T(`--agent cannot be ${y(t||"blank")}.`,ue(t,Object.keys(Le)))})}var Qt=e=>/doneness.*\bhook\b/.test(JSON.stringify(e));function Zt(e,n,t){
let{file:o,events:s,versioned:r}=n,a=n.entry(t),c={...r&&{version:1},hooks:Object.fromEntries(s.map(h=>[h,[a]]))},m=`${JSON.stringify(c,null,2)}
`;if(!e.has(o))return{path:o,action:"create",text:m};let f=h=>({path:o,action:"fail",why:h,fix:`Mend it and run this again, or merge this into it by hand: ${JSON.stringify(c)}`}),i=e.read(o);if("refus\
ed"in i)return f(i.refused.message);if(i.text.trim()==="")return G(e,o,m,m);let l=E(i.text);if("problem"in l)return f(`Line ${l.problem.line}: ${l.problem.message} ${l.problem.fix}`);let p=l.document.
data;if(!O(p))return f("It does not hold a JSON object.");let{hooks:u={}}=p;if(!O(u)||s.some(h=>h in u&&!Array.isArray(u[h])))return f("Its `hooks` is not an object of lists.");let w=s.filter(h=>!F(u[h]).
some(Qt));if(w.length===0)return{path:o,action:"keep"};let{text:d}=i;r&&!("version"in p)&&(d=M(d,[],"version",1)),"hooks"in p||(d=M(d,[],"hooks",{}));for(let h of w)d=h in u?M(d,["hooks",h],void 0,a):
M(d,["hooks"],h,[a]);let x=Object.fromEntries(w.map(h=>[h,[...F(u[h]),a]]));return zt(P(d),{...c,...p,hooks:{...u,...x}})?G(e,o,d,`${w.join(" and ")}: ${JSON.stringify(a)}
`):f("It cannot be added to safely: a key may stand twice in it.")}var Ge="<!-- doneness -->",en=e=>`${Ge}

## When work is done

\`.github/doneness.yml\` says what must be true before work may stop.

- Before you say that you are done, run \`${e} check\`, and do what it says next.
- \`${e} run\` runs the claims' commands and records the results. Commit \`.doneness/\` with your work, and never edit it by hand.
- If a claim cannot be verified here, say so: \`${e} block CLAIM --needs "what is lacking"\`.
- \`waiting\` means that CI or a person is next, and you may stop. Never loosen the contract to pass, and leave approvals, confirmations and waivers to people.
`;function tn(e,n){let t=e.files.find(a=>/^agents\.md$/i.test(a))??"AGENTS.md",o=en(n);if(!e.has(t))return{path:t,action:"create",text:o};let s=e.read(t);if("refused"in s)return{path:t,action:"fail",why:s.
refused.message,fix:s.refused.fix};if(s.text.includes(Ge))return{path:t,action:"keep"};let r=s.text===""?"":s.text.endsWith(`
`)?`
`:`

`;return G(e,t,s.text+r+o,o)}function Ke(e,n){let t=Xt(n),{dependencies:o,devDependencies:s}=P(e.text("package.json")),r=[o,s].some(f=>"doneness"in g(f)),a=r?Vt:"doneness",c=f=>!/AGENTS\.md|doneness/.
test(e.text(f))&&!(e.text(f)&&e.text(f)===e.text("AGENTS.md")),m=`The hooks call \`doneness\`, which is not on the PATH, so they do nothing yet. Run \`npm install -g "${N}"\`.`;return{files:[...t.map(
([f,i])=>Zt(e,i,`${a} hook ${f}`)),tn(e,r?"node_modules/.bin/doneness":"doneness")],steps:[...r||se("doneness")?[]:[m],...t.flatMap(([f,{reads:i,step:l}])=>[...l?[l]:[],...i&&c(i)?[`Put the line \`@AGE\
NTS.md\` in ${i}, which is what ${f} reads.`]:[]])]}}var B=U(Y(),1);import{posix as rn}from"node:path";import{posix as re}from"node:path";var nn=/^([\p{L}\p{N}_@][\p{L}\p{N}_@. -]*\/){1,3}(package\.json|pyproject\.toml|setup\.py|requirements\.txt|Cargo\.toml|go\.mod)$/u,sn=/(^|\/)(node_modules|vendor|third_party|examples?|templates?|(__)?fixtures(__)?|testdata|tests?)\//;
function on(e,n){if(!e.has(n))return[];let t=e.parse(n,E);return"problem"in t?[`${j({...t.problem,file:n})} Its scripts are left out.`]:[]}function He(e){let n=e.files.filter(s=>nn.test(s)&&!sn.test(s)),
t=b([".",...n.map(s=>re.dirname(s))]);return{projects:t.map(s=>{let{name:r,dependencies:a,devDependencies:c,peerDependencies:m}=P(e.text(`${s}/package.json`));return{folder:s,name:typeof r=="string"?r:
void 0,scripts:qe(e,s),needs:[a,c,m].flatMap(f=>Object.keys(g(f)))}}),notes:t.flatMap(s=>on(e,re.join(s,"package.json")))}}function Be(e){let n=({project:{folder:t},script:{command:o}})=>{if(t===".")return o;
let s=`cd ${t.includes(" ")?`"${t}"`:t} && ${o}`;return e.length>1?`(${s})`:s};return b(e.map(n)).join(" && ")}function Ue(e,n){let t=new Set([e]);for(let{needs:o}of t)for(let s of n)s.name&&s.folder!==
"."&&o.includes(s.name)&&t.add(s);return[...[...t].map(({folder:o})=>`${o}/**`),"*","!*.md"]}function ie({lines:e},n){let t=(...o)=>re.join(...o).replace(/\/$/,"");return e.flatMap(({folder:o,text:s})=>{
let r=t(o);return s.split(/&&|[;\n]/).flatMap(a=>{let c=a.trim().replace(/["']/g,"");/^cd /.test(c)&&(r=t(r,c.slice(3)));let m=[...c.matchAll(/ (?:-w|-C|-F|--workspace|--filter|--prefix|--dir|--cwd|workspace)[ =](\S+)/g)],
f=i=>m.length===0?i.folder===r:m.some(([,l=""])=>l===i.name||t(r,l)===i.folder);return(/^(#|echo )/.test(c)?[]:n.filter(f)).flatMap(i=>i.scripts.filter(({seenAs:l})=>l.test(c)).map(l=>({project:i,script:l})))})})}var an=8,ae=({file:e})=>e.replace(/\.ya?ml$/,""),ce=({uses:e})=>e.some(n=>/\/doneness(@|$)/i.test(n));function Ye({repository:e,notes:n},{file:t,on:o},s){let r=Fe(o[s]??{},a=>e.isFolder(a));return r?.
length?r:(n.push(`${t} is left out: its ${y(s)} filters cannot be said as a \`when\`. Add its claims by hand.`),[])}function cn(e,n){let{file:t,on:o}=n,s=k(o.pull_request?.types??["opened","synchroniz\
e"]);if(!o.pull_request||!s.includes("opened")||!s.includes("synchronize"))return o.push&&Object.keys(o.push).every(a=>a.startsWith("paths"))&&e.notes.push(`${t} is left out: it runs on \`push\` alone, \
and so not for forks. Add \`pull_request\`.`),[];let r={"github.event_name":"pull_request","github.ref":"refs/pull/N/merge",...s.includes("ready_for_review")&&{"github.event.pull_request.draft":"false"}};
return I(n,e.workflows,r).filter(a=>!ce(a))}function ln(e,n,t){let{file:o}=n,s=t.filter(({runs:i})=>i==="always"),r=t.filter(({runs:i})=>i!=="never");if(s.length===0){let i=S(r.map(({id:l})=>y(l)));return i&&
e.notes.push(`${o} is left out: ${i} may be skipped, and a skipped job is no success.`),[]}let a=({check:i})=>de(i,je)||t.some(l=>l.runs!=="always"&&ke(i,l.check)),c=s.filter(i=>!a(i)).map(i=>{let l=i.
check.endsWith(" / *")&&i.uses.some(p=>p.includes("@"));return{names:[i.id,`${ae(n)}-${i.id}`],comment:l?"If the called workflow skips some of its jobs, add `allow: skipped` to `check`.":void 0,claim:{
says:`The ${i.id} job of ${o} passes`,check:{name:i.check,workflow:o}},chores:ie(i,e.projects)}}).filter(({chores:i})=>s.length<=an||i?.length),m={names:[ae(n),`${ae(n)}-workflow`],comment:"Covers the\
 jobs that have no claim of their own, such as those that are sometimes skipped.",claim:{says:`${o} succeeds as a whole`,workflow:o}},f=c.length<r.length?[...c,m]:c;return!n.on.merge_group&&e.workflows.
some(({on:i})=>i.merge_group)&&e.notes.push(`${o} does not run in the merge queue, which will wait for it. Add \`merge_group\` to it.`),Ye(e,n,"pull_request").flatMap(i=>f.map(l=>({...l,claim:{...l.claim,
when:i}})))}var pn=({base:e},n)=>$e(we(e),[n]).length>0;function mn(e){let{repository:n,workflows:t,notes:o}=e,s=n.defaultBranch,r={"github.event_name":"push","github.ref":`refs/heads/${s}`,"github.re\
f_name":s},a=t.flatMap(i=>{let{push:l,workflow_call:p}=i.on,u=(l?.tags??l?.["tags-ignore"])&&!(l?.branches??l?.["branches-ignore"]);return I(i,t,r).filter(({runs:d})=>d!=="never"&&(l??!p)).flatMap(({environments:d,
runs:x})=>d.map(h=>{let at=l&&!u&&x==="always"?Ye(e,i,"push"):[];return{environment:h,conditions:at.filter(ct=>pn(ct,s))}}))}),c=a.filter(({conditions:i})=>i.length>0),m=c.filter(({environment:i})=>/prod|live/i.
test(i)),f=b(a.map(({environment:i})=>y(i)));return c.length===0&&f.length>0&&o.push(`There is no claim on ${S(f)}: not every merge into ${y(s)} deploys there.`),(m.length>0?m:c).flatMap(({environment:i,
conditions:l})=>l.map(({base:p,...u})=>({names:[`deployed-${i}`],comment:"Followed after the merge, on a tracking issue that closes itself.",claim:{says:`The change is deployed to ${i}`,when:u,horizon:"\
post-merge",deployment:i}})))}var ze={test:"The tests pass",lint:"The linter passes",typecheck:"The types check","type-check":"The types check",check:"The checks pass"};function fn(e){let n=e.flatMap(
t=>Object.keys(ze).flatMap(o=>{let s=t.scripts.find(r=>r.name===o);return s?[{project:t,script:s}]:[]}));return n.filter(({script:t})=>!t.delegates||!n.some(o=>o.script.name===t.name&&!o.script.delegates))}
function dn(e,n){let{project:t,script:o}=e,s=ze[o.name]??o.name;if(t.folder===".")return{names:[o.name],claim:{says:s},chores:[e]};let r=Ue(t,n);return{names:[rn.basename(t.folder),t.folder].map(a=>`${a}\
-${o.name}`),claim:{says:`${s} in ${t.folder}`,when:{paths:r},watch:r},chores:[e]}}var un=({id:e,check:n,lines:t,uses:o})=>/(?<!la)test|spec|\b[tn]ox\b|jest|mocha|cover|\.ya?ml@/i.test([e,n,...o,...t.
map(({text:s})=>s)].join());function gn(e,n,t){let o=e.filter(un).map(s=>ie(s,t).map(({project:r})=>r));return o.some(s=>s.length===0||s.some(({folder:r})=>r==="."))?[]:n.filter(({project:s})=>s.folder!==
"."||o.length===0).filter(({project:s})=>!o.flat().includes(s))}function Ve(e,n){let t={repository:e,workflows:n,...He(e)},o=n.map(p=>({workflow:p,jobs:cn(t,p)})).map(({workflow:p,jobs:u})=>({jobs:u,drafts:ln(
t,p,u)})).filter(({drafts:p})=>p.length>0),s=o.flatMap(({drafts:p})=>p),r=o.flatMap(p=>p.jobs).filter(({runs:p})=>p!=="never"),a=fn(t.projects),c=a.filter(({script:p})=>p.name==="test"),m=s.find(({names:[
p=""]})=>/^(unit-?)?tests?$/i.test(p));m&&!m.chores?.length&&c.length===1&&(m.chores=c);let i=(s.length===0?a:gn(r,c,t.projects)).map(p=>dn(p,t.projects));return i[0]&&(i[0].comment="No workflow runs \
this for pull requests, so authors record it with `doneness run`."),{drafts:[...s,...i,...mn(t)].map(p=>p.chores?.length?{...p,claim:{...p.claim,run:Be(p.chores)}}:p),notes:b(t.notes)}}import{existsSync as hn,statSync as yn}from"node:fs";import{join as le}from"node:path";var Xe=e=>e.toString().split("\0").filter(Boolean);async function bn(e,n){try{return(await Pe(e,n)).name}catch(t){if(n!==void 0||!(t instanceof T))throw t;return Q(await X(["branch","--show-current"],
{cwd:e}))[0]??"main"}}async function Qe(e,n){let t=Q((await V(["rev-parse","--show-toplevel"],{cwd:e})).stdout)[0]??(await ve(e)).root,[o,s]=await Promise.all([bn(t,n),X(["ls-files","-z","--cached","-\
-others","--exclude-standard"],{cwd:t})]),r=c=>hn(le(t,c)),a=c=>Ce(le(t,c),Se.recordBytes);return{root:t,defaultBranch:o,files:[...new Set(Xe(s))].sort(),has:r,isFolder:c=>r(c)&&yn(le(t,c)).isDirectory(),
read:a,parse(c,m){let f=a(c);return"text"in f?m(f.text):{problem:f.refused}},text(c){let m=a(c);return"text"in m?m.text:""}}}async function H({root:e},n){let t=Buffer.from(n.map(o=>`${o}\0`).join(""));
return Xe((await V(["check-ignore","-z","--stdin"],{cwd:e,input:t})).stdout)}var et="doneness.schema.json",pe="# The doneness App enforces this, so there are no workflows for it.",wn=[`# yaml-language-server: $schema=./${et}`,"# What must be true before a pull request is done.\
 The version on the base branch is the one that holds."],$n=(e=!1)=>({names:["github-reviewed"],comment:"Without this, a pull request could weaken this contract, or the CI that it believes, unseen.",claim:{
says:"A person has agreed to the changes under .github",when:{paths:[".github/**"]},...e?{confirm:{self:!0}}:{approval:1}}}),Ze=e=>e.normalize("NFD").replace(new RegExp("\\p{M}","gu"),"").replace(/[^\w.-]+/g,
"-").replace(/^[_.-]+|-+$/g,"").slice(0,60)||"claim";function kn(e){let n=(s="")=>Ze(s).toLowerCase(),t=({names:s})=>e.some(r=>n(r.names[0])===n(s[0])&&r.names.at(-1)!==s.at(-1)),o=new Set;return e.map(
s=>{let r=Ze(s.names.at(t(s)?-1:0)??""),a=r;for(let c=2;o.has(a.toLowerCase());c++)a=`${r}-${c}`;return o.add(a.toLowerCase()),a})}function xn(e,{says:n,when:t={},...o}){let s={says:n,...Object.keys(t).
length>0&&{when:t},...o},r=new B.Document({[e]:s},{aliasDuplicateObjects:!1});return(0,B.visit)(r,{Collection(a,c,m){c.flow=m.length>3}}),r.toString({lineWidth:0}).trimEnd().split(`
`)}function Sn(e,{solo:n,app:t}){let o=kn(e),s=e.map(({comment:a,claim:c},m)=>[...a?[`# ${a}`]:[],...xn(o[m]??"",c)].map(f=>`  ${f}
`).join("")),r=e.some(({claim:a})=>a.check&&a.run);return[...wn,...t?[pe]:[],"version: 1",...n?["waivers: { self: true } # You may waive on your own pull requests. So may an agent with your token."]:[],
`claims:${r?" # `check` is what the gate believes; `run` beside it is how an author rehearses it.":""}`,s.join(`
`)].join(`
`)}function jn(e,n,t=!1){let{contract:o,problems:s}=z(n,e.read(n));return{files:[{path:n,action:"keep"}],notes:s.map(a=>`${j(a)} ${a.fix}`),steps:t&&o&&!o.settings.waivers?.self?[`To work alone, edit ${n}\
: set \`waivers: { self: true }\`, and put \`confirm: { self: true }\` in the place of each \`approval\`.`]:[]}}async function tt(e,n,t){let o=Re.find(l=>e.has(l));if(o)return jn(e,o,t.solo);let{drafts:s,
notes:r}=Ve(e,n),a=Sn([...s,$n(t.solo)],t),{problems:c}=z(R,{text:a}),m=b(s.flatMap(({chores:l=[]})=>l.flatMap(({project:p,script:u})=>u.writes?[`${p.folder}/${u.writes}/`]:[]))),f=await H(e,m),i=b(m.
filter(l=>!f.includes(l)).map(l=>`${l.split("/").at(-2)}/`));return{files:[{path:R,action:"create",text:a},W(e,`.github/${et}`,$("schemas/contract.schema.json"),!0)],notes:[...r,...c.map(l=>`${j(l)} ${l.
fix}`)],steps:[s.length>0?`Read ${R}: it is a first guess at what done means here.`:`No tests or CI were found. Add a claim to ${R}, as in \`test: { says: The tests pass, run: ./test.sh }\`.`,...i.length>
0?[`Add ${S(i.map(y))} to .gitignore: a run that changes watched files proves nothing.`]:[]]}}var st=U(Y(),1);import{readFileSync as On}from"node:fs";import{join as nt}from"node:path";var C=".github/actions/doneness",me="doneness-signal",Rn=["pull_request","push","merge_group"],vn=["- uses: actions/checkout@v5 # Only the gate itself, from the default branch.","  with:","    ref: ${\
{ github.event.repository.default_branch }}",`    sparse-checkout: ${C}`,"    persist-credentials: false",`- uses: ./${C}`];function Pn(e){if(e===void 0)return vn;if(/^[\w-]+\/[\w.-]+(\/[\w.-]+)*@[\w./+-]+$/.
test(e.trim()))return[`- uses: ${e.trim()}`];throw new T(`--action cannot be ${y(e)}.`,"Write OWNER/REPO@REF, best with a full commit id as REF. Without --action, the Action is copied.")}function Cn(e,n){
let t=(0,st.stringify)(e,{collectionStyle:"flow",flowCollectionPadding:!1,lineWidth:0}).trimEnd();return $("examples/workflows/two-files/doneness.yml").replace(/(?<=^ +workflows: )\[.*?\]/m,()=>t).replace(
/^( +)- uses: OWNER\/doneness@COMMIT$/m,(o,s)=>n.map(r=>s+r).join(`
`))}function Tn(e){let n={"action.yml":$("action.yml").replace("dist/action.js","action.mjs"),"action.mjs":`/* eslint-disable */
${$("dist/action.js")}`,LICENSE:$("LICENSE")},t=Object.entries(n).map(([a,c])=>W(e,`${C}/${a}`,c,!0)),o=`${C}/action.mjs`,s=e.has(o)&&On(nt(e.root,o),"utf8").replaceAll("\r","")!==n["action.mjs"],r=/prettier/.
test(e.text("package.json"))&&!/\.github/.test(e.text(".prettierignore"));return{files:t,notes:s?[`${C} holds another version of the Action. To update it, delete it and run this again.`]:[],steps:r?[`\
Add \`${C}\` and \`.github/doneness.schema.json\` to .prettierignore.`]:[]}}function An(e,n,t){let o=q(n),s=g(g("document"in o&&o.document.data).on).workflow_run;if(!s)return[`${e} is not the gate's w\
orkflow. Rename it, and run this again.`];let r=t.filter(a=>!k(g(s).workflows).includes(a));return r.length===0?[]:[`${e} does not hear ${S(r.map(y),{most:20})} end. Add to its \`workflow_run.workflows\
\`.`]}function ot(e,n,t){let o=Pn(t.action),s=y(e.defaultBranch),r=`Commit these files, and get them into ${s}. The gate judges the pull requests that follow.`,a=d=>`In the repository's settings, unde\
r Rules, require ${d} on ${s}. Until then the verdict blocks nothing.`;if(t.app??(t.action===void 0&&e.text(R).includes(pe))){let d=`Register the App from ${nt(N,"app-manifest.json")}, run \`doneness s\
erve\`, and install it here.`;return[{steps:[r,d,a("the check `doneness` from that App")]}]}let c=new Map(n.map(d=>[d,I(d,n,{})])),m=n.find(d=>c.get(d)?.some(ce));if(m)return[{notes:[`${m.file} runs t\
he gate already, so no workflow is added.`],steps:[r]}];let f=d=>Rn.some(x=>d.on[x])||!d.on.workflow_call&&(c.get(d)??[]).some(({environments:x})=>x.length>0),i=b([me,...n.filter(f).map(({name:d})=>Me(
d))]),l=(d,x)=>{let h=`${K}/${d}.yaml`;return W(e,e.has(h)?h:`${K}/${d}.yml`,x)},p=l("doneness",Cn(i,o)),u=p.action==="create"?p.text:e.text(p.path),w=p.action==="keep"?An(p.path,u,i):[];return t.action!==
void 0&&!u.includes(t.action.trim())&&w.push(`${p.path} is kept, so --action changes nothing. Delete it, and run this again.`),[{files:[p,l(me,$(`examples/workflows/two-files/${me}.yml`))],notes:w},u.
includes(`./${C}`)?Tn(e):{},{steps:[r,a("the status check `doneness`")]}]}function En(e){let n="templates/pull_request_template.md",o=e.files.find(s=>/^(\.github\/|docs\/)?pull_request_template(\.md|\.txt)?$/i.test(s))??".github/pull_request_template.md";return{files:[e.has(
o)?{path:o,action:"keep"}:{path:o,action:"create",text:$(n)}]}}var rt={create:{done:"created",planned:"would create",tone:"green"},extend:{done:"added to",planned:"would add to",tone:"green"},keep:{done:"\
kept",planned:"would keep",tone:"dim"},fail:{done:"left alone",planned:"left alone",tone:"red"}},it=e=>e.action==="extend"?e.added:e.action==="create"&&!e.copied?e.text:void 0;function _n({files:e,notes:n,
steps:t},o,s){let r=({action:i})=>rt[i][o?"planned":"done"],a=Math.max(...e.map(i=>r(i).length)),c=" ".repeat(a+2),m=e.flatMap(i=>{let l=it(i)?.trimEnd().split(/\r?\n/);return o&&l?[[s("bold",i.path),
...l.map(p=>s("dim",`  ${p}`.trimEnd()))]]:[]}),f=e.flatMap(i=>[`${s(rt[i.action].tone,r(i).padEnd(a))}  ${A(i.path)}`,...i.action==="fail"?[c+A(i.why),`${c}fix: ${A(i.fix)}`]:[]]);return[...m,f,n.map(
i=>`${s("yellow","note")}: ${A(i)}`),[s("bold","What is left for you:"),...t.map((i,l)=>`  ${l+1}. ${A(i)}`)]].filter(i=>i.length>0).map(i=>i.join(`
`)).join(`

`)}async function fo(e){let n=e.dryRun??!1,t=await Qe(process.cwd(),e.base),{workflows:o,notes:s}=De(t),r=[{notes:s},await tt(t,o,e),e.agent?Ke(t,e.agent):{},e.template?En(t):{},...ot(t,o,e),{steps:["\
On a branch, `doneness run` records the commands' results, and `doneness check` gives the verdict."]}],a=r.flatMap(i=>i.files??[]).map(i=>Ee(t,i,n)),c=r.flatMap(i=>i.notes??[]),m=r.flatMap(i=>i.steps??
[]),f=await H(t,a.filter(({action:i})=>i!=="fail").map(({path:i})=>i));if(f.length>0&&c.push(`git ignores ${S(f.map(y))}. To share, use \`git add --force\`.`),e.format==="json"){let i=a.map(l=>{let{path:p,
action:u}=l;return u==="fail"?l:{path:p,action:u,text:it(l)}});ye({version:1,dryRun:n,files:i,notes:c,steps:m})}else he(_n({files:a,notes:c,steps:m},n,ge(process.stdout)));a.some(({action:i})=>i==="fa\
il")&&(process.exitCode=fe["not-done"])}export{fo as runInit};
