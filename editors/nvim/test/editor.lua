-- Drives the real client against the real server: nvim --clean --headless -l test/editor.lua

local PATIENCE = 120000

local plugin = vim.fs.dirname(vim.fs.dirname(vim.fn.fnamemodify(arg[0], ':p')))
local project = vim.fn.tempname()
vim.fn.mkdir(project, 'p')
vim.env.XDG_CONFIG_HOME = vim.fs.joinpath(project, 'user')
vim.o.swapfile = false
vim.opt.runtimepath:prepend(plugin)
vim.cmd.runtime('plugin/formalist.lua')

local function eventually(expected, get)
  if not vim.wait(PATIENCE, function() return vim.deep_equal(get(), expected) end, 20) then
    error(('expected %s, got %s'):format(vim.inspect(expected), vim.inspect(get())), 2)
  end
end

local function holds(text, part)
  assert(text:find(part, 1, true), ('%q is not in:\n%s'):format(part, text))
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), '\n')
end

local function write(name, lines)
  local path = vim.fs.joinpath(project, name)
  vim.fn.writefile(lines, path)
  return path
end

---The text under each diagnostic, either of sentences or of words.
local function marked(sentences)
  local found = {}
  for _, each in ipairs(vim.diagnostic.get(0)) do
    if (each.code == 'informal-sentence') == (sentences == true) then
      local line = vim.fn.getline(each.lnum + 1)
      table.insert(found, line:sub(each.col + 1, each.end_col))
    end
  end
  return found
end

local function go_to(words)
  assert(vim.fn.search('\\V' .. words, 'cw') > 0, words)
end

local function choose(words, title)
  go_to(words)
  local chosen = false
  vim.ui.select = function(items, options, done)
    for _, item in ipairs(items) do
      if options.format_item(item):find(title, 1, true) then
        chosen = true
        return done(item)
      end
    end
    local titles = vim.tbl_map(options.format_item, items)
    error(('%q is not among %s'):format(title, vim.inspect(titles)))
  end
  vim.lsp.buf.code_action()
  eventually(true, function() return chosen end)
end

local function step(name, run)
  run()
  io.stdout:write(('ok  %s\n'):format(name))
end

local settings = write('.formalist.toml', { '# House style' })

step('a file shows its diagnostics, counted in bytes', function()
  vim.lsp.enable('formalist')
  vim.cmd.edit(write('report.md', {
    'Zoë’s café doesn’t open in winter.',
    '',
    'The kids were tested twice.',
    '',
    'The form asks for more info.',
    '',
    'The board put off the vote.',
  }))
  eventually({ 'doesn’t', 'kids', 'info', 'put off' }, marked)
end)

step('the status line has the formality', function()
  local status = require('formalist').status
  eventually(true, function() return status():match('^Formality %d+$') ~= nil end)
end)

step('hovering shows styles and alternatives', function()
  go_to('kids')
  vim.lsp.buf.hover()
  eventually(true, function() return vim.b.lsp_floating_preview ~= nil end)
  local window = vim.b.lsp_floating_preview
  local shown = text_of(vim.api.nvim_win_get_buf(window))
  for _, part in ipairs({ 'colloquial', 'objective', '│█', 'children' }) do
    holds(shown, part)
  end
  vim.api.nvim_win_close(window, true)
end)

step('a fix is applied', function()
  choose('kids', "Replace 'kids' with 'children'")
  eventually({ 'doesn’t', 'info', 'put off' }, marked)
  holds(text_of(0), 'The children were tested twice.')
end)

step('a word is allowed', function()
  choose('info', "Allow 'info' in this project")
  eventually({ 'doesn’t', 'put off' }, marked)
  assert(vim.deep_equal(vim.fn.readfile(settings), { '# House style', 'allow = ["info"]' }))
end)

step(':FormalistFixAll applies the safe fixes', function()
  vim.cmd.FormalistFixAll()
  eventually({ 'put off' }, marked)
  holds(text_of(0), 'Zoë’s café does not open in winter.')
end)

step('a changed settings file takes effect', function()
  write('.formalist.toml', { 'ignore = ["phrasal-verb"]' })
  eventually({ 'info' }, marked)
end)

step('a typed sentence is marked at its first word', function()
  vim.cmd.normal("Go\rWhy would you even say that I can't do it!")
  eventually(true, function() return vim.list_contains(marked(true), 'Why') end)
end)

step('LaTeX is read as LaTeX', function()
  vim.cmd.split(write('thesis.tex', { "% It isn't prose.", "The \\emph{pump} doesn't start." }))
  eventually({ "doesn't" }, marked)
end)

step(':checkhealth finds the program and the server', function()
  vim.cmd.checkhealth('formalist')
  eventually(true, function() return text_of(0):find('Running for', 1, true) ~= nil end)
  holds(text_of(0), vim.fn.exepath('formalist'))
  assert(not text_of(0):find('ERROR'), text_of(0))
end)

step('the server ends when it is stopped', function()
  local client = vim.lsp.get_clients({ name = 'formalist' })[1]
  client:stop()
  eventually(true, client.rpc.is_closing)
end)

step('setup() passes its settings on', function()
  require('formalist').setup({ allow = { 'kids' } })
  vim.cmd.split(write('notes.txt', { "The kids didn't finish the test." }))
  eventually({ "didn't" }, marked)
end)

step(':checkhealth says how to install a missing program', function()
  vim.lsp.config('formalist', { cmd = { vim.fs.joinpath(project, 'missing'), 'server' } })
  vim.cmd.checkhealth('formalist')
  eventually(true, function() return text_of(0):find('uv tool install', 1, true) ~= nil end)
end)

step('the help file has its tags', function()
  local docs = vim.fs.joinpath(project, 'doc')
  vim.fn.mkdir(docs)
  vim.fn.writefile(vim.fn.readfile(plugin .. '/doc/formalist.txt'), docs .. '/formalist.txt')
  vim.cmd.helptags(docs)
  holds(table.concat(vim.fn.readfile(docs .. '/tags')), 'formalist-settings')
end)
