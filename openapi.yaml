openapi: 3.1.0
info:
  title: mazed
  description: |
    Generate, draw, solve, check and grade mazes. Open a route, press **Try it out** and then **Execute**:
    every example runs as it stands.

    - A **position** is `[row, col]` in JSON and `row,col` in a query. Both count from 0, and row 0 is at the top.
    - A **cell** is a byte: north wall 1, west 2, south 4, east 8, on the path 16, exit 32, solid 64.
    - An **id**, such as `backtracker-3x4-42`, is its maze's whole recipe, and works with no POST before it.
    - A maze that you send is read as a program printed it, and is never stored.
  license: {name: MIT, identifier: MIT}
  version: 0.1.0 # listed by the service: version
tags:
  - {name: stored, description: Mazes generated from a recipe.}
  - {name: submitted, description: 'Mazes sent in the request body, which are never stored.'}
  - {name: service, description: For operators.}
paths:
  /mazes:
    get:
      tags: [stored]
      summary: Generate and draw a maze with one URL
      description: Redirects to the id of the recipe in the query, and keeps the options for drawing it.
      operationId: find_maze
      parameters:
        - {$ref: '#/components/parameters/size'}
        - {$ref: '#/components/parameters/recipe_rows'}
        - {$ref: '#/components/parameters/recipe_cols'}
        - {$ref: '#/components/parameters/height'}
        - {$ref: '#/components/parameters/width'}
        - {$ref: '#/components/parameters/grid'}
        - {$ref: '#/components/parameters/shape'}
        - {$ref: '#/components/parameters/mask'}
        - {$ref: '#/components/parameters/seed'}
        - {$ref: '#/components/parameters/seed_phrase'}
        - {$ref: '#/components/parameters/algorithm'}
        - {$ref: '#/components/parameters/newest'}
        - {$ref: '#/components/parameters/start'}
        - {$ref: '#/components/parameters/exit'}
        - {$ref: '#/components/parameters/braid'}
        - {$ref: '#/components/parameters/fault'}
        - {$ref: '#/components/parameters/min_length'}
        - {$ref: '#/components/parameters/max_length'}
        - {$ref: '#/components/parameters/min_decisions'}
        - {$ref: '#/components/parameters/max_decisions'}
        - {$ref: '#/components/parameters/split'}
        - {$ref: '#/components/parameters/format'}
        - {$ref: '#/components/parameters/doors'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/solution'}
        - {$ref: '#/components/parameters/scale'}
        - {$ref: '#/components/parameters/wall_size'}
        - {$ref: '#/components/parameters/wall_color'}
        - {$ref: '#/components/parameters/background'}
        - {$ref: '#/components/parameters/path_color'}
        - {$ref: '#/components/parameters/markers'}
        - {$ref: '#/components/parameters/heatmap'}
        - {$ref: '#/components/parameters/paper'}
        - {$ref: '#/components/parameters/per_page'}
        - {$ref: '#/components/parameters/title'}
        - {$ref: '#/components/parameters/solutions'}
      responses:
        '200': {$ref: '#/components/responses/Drawn'}
        '302':
          description: The maze's URL, which most clients follow by themselves.
          headers:
            Location:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
    post:
      tags: [stored]
      summary: Generate a maze
      description: The recipe may also come as form fields or in the query, whatever the Content-Type.
      operationId: create_maze
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RecipeRequest'}
        required: true
      responses:
        '201':
          description: The maze is stored.
          headers:
            Location:
              schema: {type: string}
              description: The maze's URL.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Created'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}:
    get:
      tags: [stored]
      summary: Get a maze
      operationId: get_maze
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/json_format'}
        - {$ref: '#/components/parameters/doors'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/solution'}
        - {$ref: '#/components/parameters/scale'}
        - {$ref: '#/components/parameters/wall_size'}
        - {$ref: '#/components/parameters/wall_color'}
        - {$ref: '#/components/parameters/background'}
        - {$ref: '#/components/parameters/path_color'}
        - {$ref: '#/components/parameters/markers'}
        - {$ref: '#/components/parameters/heatmap'}
        - {$ref: '#/components/parameters/paper'}
        - {$ref: '#/components/parameters/per_page'}
        - {$ref: '#/components/parameters/title'}
        - {$ref: '#/components/parameters/solutions'}
      responses:
        '200':
          description: The maze.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Maze'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/render:
    get:
      tags: [stored]
      summary: Get a maze as a picture, a drawing or any other file
      operationId: draw_maze
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/format'}
        - {$ref: '#/components/parameters/doors'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/solution'}
        - {$ref: '#/components/parameters/scale'}
        - {$ref: '#/components/parameters/wall_size'}
        - {$ref: '#/components/parameters/wall_color'}
        - {$ref: '#/components/parameters/background'}
        - {$ref: '#/components/parameters/path_color'}
        - {$ref: '#/components/parameters/markers'}
        - {$ref: '#/components/parameters/heatmap'}
        - {$ref: '#/components/parameters/paper'}
        - {$ref: '#/components/parameters/per_page'}
        - {$ref: '#/components/parameters/title'}
        - {$ref: '#/components/parameters/solutions'}
      responses:
        '200': {$ref: '#/components/responses/Drawn'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/path:
    get:
      tags: [stored]
      summary: Get a shortest path
      operationId: get_path
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      responses:
        '200': {$ref: '#/components/responses/Solved'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/check:
    get:
      tags: [stored]
      summary: Check a maze
      description: The report is computed from the cells, never assumed from the recipe.
      operationId: get_check
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/openings'}
        - {$ref: '#/components/parameters/closed'}
        - {$ref: '#/components/parameters/assigned_algorithm'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/json_format'}
        - {$ref: '#/components/parameters/points'}
      responses:
        '200': {$ref: '#/components/responses/Checked'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/check/:
    get:
      tags: [stored]
      summary: Check a maze, as a report
      description: The route above, in every format. The slash at the end is optional.
      operationId: get_check_report
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/openings'}
        - {$ref: '#/components/parameters/closed'}
        - {$ref: '#/components/parameters/assigned_algorithm'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/report_format'}
        - {$ref: '#/components/parameters/points'}
      responses:
        '200': {$ref: '#/components/responses/Reported'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/grade:
    post:
      tags: [stored]
      summary: Grade a path through a maze
      operationId: grade_path
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/cells'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/json_format'}
        - {$ref: '#/components/parameters/points'}
      requestBody: {$ref: '#/components/requestBodies/Answer'}
      responses:
        '200': {$ref: '#/components/responses/Graded'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/grade/:
    post:
      tags: [stored]
      summary: Grade a path, as a report
      description: The route above, in every format. The slash at the end is optional.
      operationId: grade_path_report
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/cells'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/report_format'}
        - {$ref: '#/components/parameters/points'}
      requestBody: {$ref: '#/components/requestBodies/Answer'}
      responses:
        '200': {$ref: '#/components/responses/Reported'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/stats:
    get:
      tags: [stored]
      summary: Measure a maze
      operationId: get_stats
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/distances'}
      responses:
        '200': {$ref: '#/components/responses/Measured'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/cell:
    get:
      tags: [stored]
      summary: Get one cell's walls and neighbours
      operationId: get_cell
      parameters:
        - {$ref: '#/components/parameters/id'}
        - {$ref: '#/components/parameters/at'}
      responses:
        '200':
          description: The cell.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Surroundings'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/{id}/steps:
    get:
      tags: [stored]
      summary: Get the passages in the order they were carved
      description: Braiding comes last. A planted fault is not carved, so it is not among them.
      operationId: get_steps
      parameters:
        - {$ref: '#/components/parameters/id'}
      responses:
        '200':
          description: The steps.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Steps'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/Malformed'}
        '404': {$ref: '#/components/responses/UnknownId'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /mazes/batch:
    post:
      tags: [stored]
      summary: Stream many mazes
      description: They come from consecutive seeds, in seed order, and are not stored. Each NDJSON line has `remaining`, which is 0 on the last. A stream that fails breaks off without its closing chunk.
      operationId: create_batch
      parameters:
        - {$ref: '#/components/parameters/batch_format'}
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Batch'}
        required: true
      responses:
        '200':
          description: The mazes.
          content:
            application/octet-stream:
              schema: {type: string, format: binary}
            application/pdf:
              schema: {type: string, format: binary}
            application/x-ndjson:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /render:
    post:
      tags: [submitted]
      summary: Convert or draw a submitted maze
      operationId: render_maze
      parameters:
        - {$ref: '#/components/parameters/input'}
        - {$ref: '#/components/parameters/wall'}
        - {$ref: '#/components/parameters/legend'}
        - {$ref: '#/components/parameters/pick'}
        - {$ref: '#/components/parameters/bits'}
        - {$ref: '#/components/parameters/rows'}
        - {$ref: '#/components/parameters/cols'}
        - {$ref: '#/components/parameters/format'}
        - {$ref: '#/components/parameters/doors'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/solution'}
        - {$ref: '#/components/parameters/scale'}
        - {$ref: '#/components/parameters/wall_size'}
        - {$ref: '#/components/parameters/wall_color'}
        - {$ref: '#/components/parameters/background'}
        - {$ref: '#/components/parameters/path_color'}
        - {$ref: '#/components/parameters/markers'}
        - {$ref: '#/components/parameters/heatmap'}
        - {$ref: '#/components/parameters/paper'}
        - {$ref: '#/components/parameters/per_page'}
        - {$ref: '#/components/parameters/title'}
        - {$ref: '#/components/parameters/solutions'}
      requestBody: {$ref: '#/components/requestBodies/MazeText'}
      responses:
        '200': {$ref: '#/components/responses/Drawn'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /path:
    post:
      tags: [submitted]
      summary: Solve a submitted maze
      operationId: solve_maze
      parameters:
        - {$ref: '#/components/parameters/input'}
        - {$ref: '#/components/parameters/wall'}
        - {$ref: '#/components/parameters/legend'}
        - {$ref: '#/components/parameters/pick'}
        - {$ref: '#/components/parameters/bits'}
        - {$ref: '#/components/parameters/rows'}
        - {$ref: '#/components/parameters/cols'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
      requestBody: {$ref: '#/components/requestBodies/MazeText'}
      responses:
        '200': {$ref: '#/components/responses/Solved'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /check:
    post:
      tags: [submitted]
      summary: Check a submitted maze
      operationId: check_maze
      parameters:
        - {$ref: '#/components/parameters/input'}
        - {$ref: '#/components/parameters/wall'}
        - {$ref: '#/components/parameters/legend'}
        - {$ref: '#/components/parameters/pick'}
        - {$ref: '#/components/parameters/bits'}
        - {$ref: '#/components/parameters/rows'}
        - {$ref: '#/components/parameters/cols'}
        - {$ref: '#/components/parameters/openings'}
        - {$ref: '#/components/parameters/closed'}
        - {$ref: '#/components/parameters/assigned_algorithm'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/json_format'}
        - {$ref: '#/components/parameters/points'}
      requestBody: {$ref: '#/components/requestBodies/MazeText'}
      responses:
        '200': {$ref: '#/components/responses/CheckedText'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /check/:
    post:
      tags: [submitted]
      summary: Check a submitted maze, as a report
      description: The route above, in every format. The slash at the end is optional.
      operationId: check_maze_report
      parameters:
        - {$ref: '#/components/parameters/input'}
        - {$ref: '#/components/parameters/wall'}
        - {$ref: '#/components/parameters/legend'}
        - {$ref: '#/components/parameters/pick'}
        - {$ref: '#/components/parameters/bits'}
        - {$ref: '#/components/parameters/rows'}
        - {$ref: '#/components/parameters/cols'}
        - {$ref: '#/components/parameters/openings'}
        - {$ref: '#/components/parameters/closed'}
        - {$ref: '#/components/parameters/assigned_algorithm'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/report_format'}
        - {$ref: '#/components/parameters/points'}
      requestBody: {$ref: '#/components/requestBodies/MazeText'}
      responses:
        '200': {$ref: '#/components/responses/Reported'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /grade:
    post:
      tags: [submitted]
      summary: Grade a path through a submitted maze
      description: The body has `maze` and `path`, as JSON fields or form parts, or is a maze that carries its path.
      operationId: grade_maze_and_path
      parameters:
        - {$ref: '#/components/parameters/input'}
        - {$ref: '#/components/parameters/wall'}
        - {$ref: '#/components/parameters/legend'}
        - {$ref: '#/components/parameters/pick'}
        - {$ref: '#/components/parameters/bits'}
        - {$ref: '#/components/parameters/rows'}
        - {$ref: '#/components/parameters/cols'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/cells'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/json_format'}
        - {$ref: '#/components/parameters/points'}
      requestBody: {$ref: '#/components/requestBodies/MazeAndPath'}
      responses:
        '200': {$ref: '#/components/responses/Graded'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /grade/:
    post:
      tags: [submitted]
      summary: Grade a path through a submitted maze, as a report
      description: The route above, in every format. The slash at the end is optional.
      operationId: grade_maze_and_path_report
      parameters:
        - {$ref: '#/components/parameters/input'}
        - {$ref: '#/components/parameters/wall'}
        - {$ref: '#/components/parameters/legend'}
        - {$ref: '#/components/parameters/pick'}
        - {$ref: '#/components/parameters/bits'}
        - {$ref: '#/components/parameters/rows'}
        - {$ref: '#/components/parameters/cols'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/cells'}
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
        - {$ref: '#/components/parameters/report_format'}
        - {$ref: '#/components/parameters/points'}
      requestBody: {$ref: '#/components/requestBodies/MazeAndPath'}
      responses:
        '200': {$ref: '#/components/responses/Reported'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /grade/batch:
    post:
      tags: [stored]
      summary: Grade many answers
      description: Each line of the body is JSON with `id` and `answer`, and perhaps `name`, `from` and `to`. The reply streams one line for each, in order, with its `name` and its verdict or `error`.
      operationId: grade_batch
      parameters:
        - {$ref: '#/components/parameters/weights'}
        - {$ref: '#/components/parameters/partial'}
      requestBody:
        content:
          text/plain:
            schema: {type: string}
            example: '{"name": "ada", "id": "backtracker-3x4-42", "answer": "NNWSWNW"}'
          application/x-ndjson:
            schema: {type: string, format: binary}
        required: true
      responses:
        '200':
          description: The verdicts.
          content:
            application/x-ndjson:
              schema: {type: string}
        '400': {$ref: '#/components/responses/Malformed'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /stats:
    post:
      tags: [submitted]
      summary: Measure a submitted maze
      operationId: measure_maze
      parameters:
        - {$ref: '#/components/parameters/input'}
        - {$ref: '#/components/parameters/wall'}
        - {$ref: '#/components/parameters/legend'}
        - {$ref: '#/components/parameters/pick'}
        - {$ref: '#/components/parameters/bits'}
        - {$ref: '#/components/parameters/rows'}
        - {$ref: '#/components/parameters/cols'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/distances'}
      requestBody: {$ref: '#/components/requestBodies/MazeText'}
      responses:
        '200': {$ref: '#/components/responses/Measured'}
        '400': {$ref: '#/components/responses/Malformed'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '408': {$ref: '#/components/responses/SlowBody'}
        '413': {$ref: '#/components/responses/BodyTooLarge'}
        '415': {$ref: '#/components/responses/Compressed'}
        '422': {$ref: '#/components/responses/Refused'}
        '503': {$ref: '#/components/responses/Overloaded'}
  /healthz:
    get:
      tags: [service]
      summary: Ask whether the service is up
      operationId: get_health
      responses:
        '200':
          description: 'It is: `{"status": "ok"}`.'
          content:
            application/json:
              schema: {type: object}
  /metrics:
    get:
      tags: [service]
      summary: Get Prometheus metrics
      operationId: get_metrics
      responses:
        '200':
          description: The metrics.
          content:
            application/openmetrics-text:
              schema: {type: string}
components:
  parameters:
    id:
      name: id
      in: path
      description: The algorithm, rows x cols and seed, then `_name-value` for each further option.
      required: true
      schema: {type: string, pattern: '^[a-z-]+-[0-9]+x[0-9]+-[0-9]+(_[a-z0-9.-]+)*$'}
      example: backtracker-3x4-42
    format:
      name: format
      in: query
      description: The format; over HTTP it wins over `Accept`. JSON by default.
      schema:
        type: string
        description: A way to write a maze.
        enum: [json, bytes, ascii, boxes, unicode, blocks, svg, png, tiled, edges, numbers, hex, pdf, geometry] # listed by the service: formats
    doors:
      name: doors
      in: query
      description: In a drawing, cut gaps in the border at the start and the exit.
      schema: {type: boolean}
    from:
      name: from
      in: query
      description: Where the path begins, as `row,col`, such as `2,3`; the start by default.
      schema: {type: string, pattern: '^ *(\+?[0-9]{1,19} *, *\+?[0-9]{1,19}|\( *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *\)|\[ *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *\]) *$'}
    to:
      name: to
      in: query
      description: Where the path ends, as `row,col`; the nearest exit by default.
      schema: {type: string, pattern: '^ *(\+?[0-9]{1,19} *, *\+?[0-9]{1,19}|\( *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *\)|\[ *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *\]) *$'}
    scale:
      name: scale
      in: query
      description: Pixels across the inside of a cell; 16 by default, less for large mazes.
      schema: {type: integer, format: int32, maximum: 256, minimum: 1}
    wall_size:
      name: wall_size
      in: query
      description: Pixels across a wall; an eighth of `scale` by default, and at least 1.
      schema: {type: integer, format: int32, maximum: 256, minimum: 1}
    wall_color:
      name: wall_color
      in: query
      description: The walls' CSS colour, such as `navy` or `1f2937`.
      schema: {type: string}
    background:
      name: background
      in: query
      description: The floor's CSS colour.
      schema: {type: string}
    path_color:
      name: path_color
      in: query
      description: The path's CSS colour.
      schema: {type: string}
    markers:
      name: markers
      in: query
      description: Show the start and the exit, in colour in a picture or as `S` and `E` in a drawing. True by default only in a picture whose `scale` is above 1.
      schema: {type: boolean}
    heatmap:
      name: heatmap
      in: query
      description: Shade each cell by its distance from the exit.
      schema: {type: boolean}
    openings:
      name: openings
      in: query
      description: The exact number of gaps in the border. By default none, or up to two in a drawing.
      schema: {type: integer, minimum: 0}
    closed:
      name: closed
      in: query
      description: What a cell with all four walls is. With `solid` it is decoration, unless most cells are closed.
      schema: {type: string, enum: [unvisited, solid]}
    assigned_algorithm:
      name: algorithm
      in: query
      description: The algorithm that must have carved the maze. It adds the checks `depth_first` and `looks_random`.
      schema: {type: string, enum: [backtracker]}
    weights:
      name: weights
      in: query
      description: Each check's weight from 0 to 1000, such as `no_loops:3,shortest:0`; 1 by default. A check of weight 0 is reported, but does not count.
      schema: {type: string, pattern: '^((all_visited|boundaries_correct|all_reachable|walls_consistent|no_loops|no_open_areas|size_correct|depth_first|looks_random|starts_at_start|moves_legal|reaches_exit|no_revisits|shortest|walls_unchanged):[0-9]{1,3}(\.[0-9]{1,6})?)(,(all_visited|boundaries_correct|all_reachable|walls_consistent|no_loops|no_open_areas|size_correct|depth_first|looks_random|starts_at_start|moves_legal|reaches_exit|no_revisits|shortest|walls_unchanged):[0-9]{1,3}(\.[0-9]{1,6})?)*$'}
    partial:
      name: partial
      in: query
      description: Whether faulty work earns a part of the score; true by default.
      schema: {type: boolean}
    report_format:
      name: format
      in: query
      description: The format, which wins over `Accept`; JSON by default.
      schema: {type: string, enum: [json, text, gradescope, prairielearn, junit, csv]}
    points:
      name: points
      in: query
      description: The total for the graders' formats; 100 by default.
      schema: {type: number, format: double, maximum: 1000000, minimum: 0}
    cells:
      name: cells
      in: query
      description: In JSON, also list the cells of the submitted path.
      schema: {type: boolean}
    distances:
      name: distances
      in: query
      description: Also give each cell's distance from the exit.
      schema: {type: boolean}
    at:
      name: at
      in: query
      description: The cell, as `row,col`.
      required: true
      schema: {type: string, pattern: '^ *(\+?[0-9]{1,19} *, *\+?[0-9]{1,19}|\( *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *\)|\[ *\+?[0-9]{1,19} *, *\+?[0-9]{1,19} *\]) *$'}
      example: 1,2
    input:
      name: input
      in: query
      description: The text's family; detected by default.
      schema: {$ref: '#/components/schemas/Family'}
    wall:
      name: wall
      in: query
      description: A tile map's wall characters, such as `#`; detected by default.
      schema: {type: string, minLength: 1}
    legend:
      name: legend
      in: query
      description: A tile map's characters for any of `wall`, `floor`, `start`, `exit` and `path`.
      schema: {type: string, pattern: '^(wall|floor|start|exit|path):[^,]{1,64}(,(wall|floor|start|exit|path):[^,]{1,64})*$'}
    pick:
      name: pick
      in: query
      description: Which of several mazes to use; a number from 1, or `last`.
      schema: {type: string, pattern: '^([1-9][0-9]{0,8}|last)$'}
    bits:
      name: bits
      in: query
      description: 'The walls of a number''s four low bits, lowest first: NWSE by default, and NESW for hex.'
      schema: {type: string, enum: [NWSE, NWES, NSWE, NSEW, NEWS, NESW, WNSE, WNES, WSNE, WSEN, WENS, WESN, SNWE, SNEW, SWNE, SWEN, SENW, SEWN, ENWS, ENSW, EWNS, EWSN, ESNW, ESWN]}
    rows:
      name: rows
      in: query
      description: The number of rows expected.
      schema: {type: integer, minimum: 1}
    cols:
      name: cols
      in: query
      description: The number of columns expected.
      schema: {type: integer, minimum: 1}
    batch_format:
      name: format
      in: query
      description: The format, unless the body gives it; it wins over `Accept`.
      schema: {$ref: '#/components/schemas/BatchFormat'}
    json_format:
      name: format
      in: query
      description: This route takes every format. The others are described as the next operation, because a generated client reads one kind of reply for each.
      schema: {type: string, enum: [json]}
    solution:
      name: solution
      in: query
      description: Lay the path from the start over the maze.
      schema: {type: boolean}
    size:
      name: size
      in: query
      description: Rows and columns of a square maze.
      schema: {type: integer, minimum: 1}
      example: 10
    recipe_rows:
      name: rows
      in: query
      description: The number of rows.
      schema: {type: integer, minimum: 1}
    recipe_cols:
      name: cols
      in: query
      description: The number of columns.
      schema: {type: integer, minimum: 1}
    height:
      name: height
      in: query
      description: Another name for `rows`.
      schema: {type: integer, minimum: 1}
    width:
      name: width
      in: query
      description: Another name for `cols`.
      schema: {type: integer, minimum: 1}
    seed:
      name: seed
      in: query
      description: 0 to 2^64-1. Random if left out.
      schema: {type: integer, minimum: 0, maximum: 18446744073709551615}
    seed_phrase:
      name: seed_phrase
      in: query
      description: Any text, instead of `seed`.
      schema: {type: string}
    algorithm:
      name: algorithm
      in: query
      description: How to carve; `backtracker` by default.
      schema: {$ref: '#/components/schemas/Algorithm'}
    newest:
      name: newest
      in: query
      description: For `growing-tree`, the percent of picks that take the newest cell.
      schema: {type: integer, minimum: 0, maximum: 100}
    start:
      name: start
      in: query
      description: A position, `farthest` or `random`; the bottom right corner by default.
      schema: {type: string, pattern: '^(farthest|random|[0-9]{1,9},[0-9]{1,9})$'}
    exit:
      name: exit
      in: query
      description: A position, `farthest` or `random`; the top left corner by default.
      schema: {type: string, pattern: '^(farthest|random|[0-9]{1,9},[0-9]{1,9})$'}
    braid:
      name: braid
      in: query
      description: The percent of dead ends to open into loops.
      schema: {type: integer, minimum: 0, maximum: 100}
    fault:
      name: fault
      in: query
      description: One defect to plant, for testing a checker.
      schema: {$ref: '#/components/schemas/Defect'}
    min_length:
      name: min_length
      in: query
      description: Take the first seed from `seed` on whose solution has at least this many moves.
      schema: {type: integer, minimum: 0, maximum: 4294967295}
    max_length:
      name: max_length
      in: query
      description: Take the first seed from `seed` on whose solution has at most this many moves.
      schema: {type: integer, minimum: 0, maximum: 4294967295}
    min_decisions:
      name: min_decisions
      in: query
      description: Take the first seed from `seed` on whose solution has at least this many forks.
      schema: {type: integer, minimum: 0, maximum: 4294967295}
    max_decisions:
      name: max_decisions
      in: query
      description: Take the first seed from `seed` on whose solution has at most this many forks.
      schema: {type: integer, minimum: 0, maximum: 4294967295}
    split:
      name: split
      in: query
      description: Take the first seed whose maze is in this part of all mazes.
      schema: {$ref: '#/components/schemas/Split'}
    grid:
      name: grid
      in: query
      description: The shape of the cells. On the `polar` grid, `size` counts rings.
      schema: {$ref: '#/components/schemas/Tiling'}
    shape:
      name: shape
      in: query
      description: A named outline.
      schema: {$ref: '#/components/schemas/Shape'}
    mask:
      name: mask
      in: query
      description: Any outline, as rows in which `#` is a cell, parted by commas.
      schema: {type: string}
    paper:
      name: paper
      in: query
      description: A PDF's paper; `a4` by default.
      schema: {$ref: '#/components/schemas/Paper'}
    per_page:
      name: per_page
      in: query
      description: The mazes on each page of a PDF; 1 by default.
      schema: {type: integer, minimum: 1, maximum: 12}
    title:
      name: title
      in: query
      description: The heading of each page of a PDF.
      schema: {type: string, maxLength: 80}
    solutions:
      name: solutions
      in: query
      description: In a PDF, add the answer key at the back.
      schema: {type: boolean}
  requestBodies:
    MazeAndPath:
      content:
        application/json:
          schema: {$ref: '#/components/schemas/GradeBody'}
        multipart/form-data:
          schema: {$ref: '#/components/schemas/GradeBody'}
        text/plain:
          schema: {type: string}
          example: '[[55,29]]'
      required: true
    Answer:
      description: Positions, moves, a marked maze or the words "no path".
      content:
        text/plain:
          schema: {type: string}
          example: NNWSWNW
        application/octet-stream:
          schema: {type: string, format: binary}
      required: true
    MazeText:
      description: A maze as a program printed it.
      content:
        text/plain:
          schema: {type: string}
          example: " _ _\n|_  |\n|_ _|\n"
        application/octet-stream:
          schema: {type: string, format: binary}
      required: true
  responses:
    BodyTooLarge:
      description: The body is over the limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Checked:
      description: The verdict. A faulty maze is a result too.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Report'}
    CheckedText:
      description: The verdict. A faulty maze is a result too.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/TextReport'}
    Compressed:
      description: The body is compressed.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Drawn:
      description: The maze as a file. `json` is a `Maze`, in which a submitted one has `read_as` instead of a recipe; `tiled` is a Tiled map; `edges` lists pairs of positions; and `geometry` has a polygon for each cell. `bytes` and `numbers` come with the headers `X-Maze-Rows`, `X-Maze-Cols` and `X-Maze-Start`.
      content: {application/octet-stream: {schema: {type: string, format: binary}}, application/json: {schema: {}}, application/pdf: {schema: {type: string, format: binary}}, image/png: {schema: {type: string, format: binary}}, image/svg+xml: {schema: {type: string, format: binary}}, text/plain: {schema: {type: string}}} # listed by the service: media types
    Graded:
      description: The verdict. A wrong path is a result too.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Grade'}
    Malformed:
      description: The JSON or a query value cannot be parsed.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Measured:
      description: The measures.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/StatsWithDistances'}
    NotAcceptable:
      description: No format is acceptable.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotModified: {description: 'The client''s copy, named in If-None-Match, is current.'}
    Overloaded:
      description: The service is overloaded; Retry-After says when to try again.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Refused:
      description: A name is unknown, a value is out of range or over a limit, or a text cannot be read.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Reported:
      description: The verdict as a file. In the graders' formats, an unreadable submission is a zero score with the reason.
      content:
        application/octet-stream:
          schema: {type: string, format: binary}
        application/json:
          schema: {}
        application/xml:
          schema: {type: string, format: binary}
        text/csv:
          schema: {type: string}
        text/plain:
          schema: {type: string}
    SlowBody:
      description: The body did not arrive in time.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Solved:
      description: The path. That there is none is a result too.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Solution'}
    UnknownId:
      description: The id is no recipe.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Algorithm:
      type: string
      description: A way to carve a perfect maze.
      enum: [backtracker, kruskal, prim, wilson, aldous-broder, eller, hunt-and-kill, growing-tree, sidewinder, binary-tree, recursive-division] # listed by the service: algorithms
    Batch:
      allOf:
        - {$ref: '#/components/schemas/RecipeRequest'}
        - {$ref: '#/components/schemas/BatchRequest'}
      description: A recipe for the first maze, and how many follow.
      examples:
        - {count: 3, seed: 1, size: 10}
    BatchFormat:
      type: string
      description: A way to write a batch.
      enum: [ndjson, npy, pdf]
    BatchRequest:
      type: object
      description: What a batch adds to a recipe.
      required: [count]
      properties:
        count:
          type: integer
          format: int32
          description: How many mazes, from consecutive seeds.
          maximum: 10000000
          minimum: 1
        format:
          oneOf:
            - {$ref: '#/components/schemas/BatchFormat', description: '`ndjson` by default.'}
            - {type: 'null'}
        solutions: {type: boolean, description: 'Add each maze''s `solution`. In an array, that is bit 16 on the path and bit 128 on the start.'}
        stats: {type: boolean, description: 'Add each maze''s `stats`, in NDJSON.'}
        paper:
          oneOf:
            - {$ref: '#/components/schemas/Paper'}
            - {type: 'null'}
        per_page: {type: [integer, 'null'], description: The mazes on each page of a booklet., minimum: 1, maximum: 12}
        title: {type: [string, 'null'], description: The heading of each page of a booklet., maxLength: 80}
        draw:
          type: [string, 'null']
          description: Add each maze's `drawing` in this text format, such as `blocks`, in NDJSON.
        markers: {type: [boolean, 'null'], description: Show the start and the exit in that drawing.}
        doors: {type: [boolean, 'null'], description: Cut gaps in that drawing's border.}
        distinct: {type: boolean, description: Keep only the first of mazes that have the same cells.}
    Check:
      type: string
      description: One thing that must hold.
      enum: [all_visited, boundaries_correct, all_reachable, walls_consistent, no_loops, no_open_areas, size_correct, depth_first, looks_random, starts_at_start, moves_legal, reaches_exit, no_revisits, shortest, walls_unchanged]
    Counts:
      type: object
      description: The numbers behind a check. Solid cells count for nothing.
      required: [cells, passages, regions, loops, openings]
      properties:
        cells: {type: integer, description: Cells that are part of the maze., minimum: 0}
        passages: {type: integer, description: Sides that are open from both cells., minimum: 0}
        regions: {type: integer, description: Groups of connected cells., minimum: 0}
        loops: {type: integer, description: '`passages - cells + regions`.', minimum: 0}
        openings: {type: integer, description: Gaps in the border., minimum: 0}
    Created:
      allOf:
        - {$ref: '#/components/schemas/Summary'}
        - type: object
          required: [links]
          properties:
            links: {$ref: '#/components/schemas/Links'}
      description: A stored maze without its cells.
    Defect:
      type: string
      description: A defect to plant in a maze.
      enum: [loop, island, one-sided-wall, border-gap]
    Direction:
      type: string
      description: A side of a cell, or a move through it.
      enum: [north, west, south, east]
    Family:
      type: string
      description: A way in which programs print mazes.
      enum: [json, numbers, hex, ascii, boxes, unicode, tiles, blocks, movingai, school21, micromouse, udacity, png] # listed by the service: families
    Fault:
      type: object
      description: The evidence for a failed check.
      required: [check, message, cells]
      properties:
        check: {$ref: '#/components/schemas/Check', description: The check that failed.}
        message: {type: string, description: 'What is wrong, in words.'}
        cells:
          type: array
          items: {$ref: '#/components/schemas/Position'}
          description: The cells involved; a loop's are in order.
        truncated: {type: boolean, description: Whether `cells` was cut short.}
        line: {type: [integer, 'null'], description: 'The line of the submitted text, from 1.', minimum: 0}
        column: {type: [integer, 'null'], description: 'The character in that line, from 1.', minimum: 0}
        direction:
          oneOf:
            - $ref: '#/components/schemas/Direction'
              description: The side of the first cell that is at fault.
            - {type: 'null'}
        move_index:
          type: [integer, 'null']
          description: Which of a path's moves is at fault, from 0.
          minimum: 0
    Grade:
      type: object
      description: The verdict on a path. It does not give the solution away.
      required: [valid, score, path_read_as, checks, length, shortest_length, faults]
      properties:
        valid: {type: boolean, description: Whether every check that counts holds.}
        score: {type: number, description: Only valid work gets 1., minimum: 0, maximum: 1}
        read_as:
          oneOf:
            - {$ref: '#/components/schemas/Family', description: What a submitted maze was taken for.}
            - {type: 'null'}
        path_read_as:
          type: string
          description: 'What the path was taken for: `coordinates`, `moves`, `marks` or `no-path`.'
        ignored_lines: {$ref: '#/components/schemas/IgnoredLines'}
        ends_guessed: {type: boolean, description: Whether a submitted maze leaves its start or its exit unsaid.}
        checks: {$ref: '#/components/schemas/PathChecks', description: Which checks hold.}
        length:
          type: [integer, 'null']
          description: The path's number of moves; null for the answer "no path".
          minimum: 0
        shortest_length:
          type: [integer, 'null']
          description: The moves of a shortest path; null if there is none.
          minimum: 0
        faults:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: The first fault of each failed check.
        hint:
          type: [string, 'null']
          description: The likely cause, where one repair would make the path right.
        cells:
          type: array
          items: {$ref: '#/components/schemas/Position'}
          description: With `cells=true`, the first 1,000,000 submitted cells that lie in the maze. A walk's are in its order, and marks in reading order.
    GradeBody:
      type: object
      description: A maze and a path, each as text, as JSON or as a file in a form.
      required: [maze]
      properties:
        maze: {}
        path: {}
      additionalProperties: false
      examples:
        - maze:
            - [39, 13]
          path: W
    Links:
      type: object
      description: Where to find more about a stored maze.
      required: [self, path, check, stats, steps, grade]
      properties:
        self: {type: string}
        path: {type: string}
        check: {type: string}
        stats: {type: string}
        steps: {type: string}
        grade: {type: string}
    LongestPath:
      type: object
      description: The longest of the shortest paths.
      required: [length, from, to, exact]
      properties:
        length: {type: integer, description: Its number of moves., minimum: 0}
        from: {$ref: '#/components/schemas/Position', description: One end.}
        to: {$ref: '#/components/schemas/Position', description: The other end.}
        exact:
          type: boolean
          description: "False with loops or several exits: `length` is then the true distance between `from` and\n`to`, but another pair may lie farther apart."
    Maze:
      allOf:
        - {$ref: '#/components/schemas/Summary'}
        - type: object
          properties:
            links: {$ref: '#/components/schemas/Links'}
            cells:
              type: array
              items:
                type: array
                items: {type: integer, format: int32, minimum: 0}
              description: Rows of cell bytes. Every square maze has them, and no other.
            passages:
              type: array
              items: {type: array, items: {}}
              description: 'Off the square grid: pairs of positions. One on the path has a third item, `{"path": true}`.'
            path:
              type: array
              items: {$ref: '#/components/schemas/Position'}
              description: Off the square grid, the path that was asked for.
      description: A maze with its cells.
    MazeChecks:
      type: object
      description: Which of a maze's checks hold.
      required: [all_visited, boundaries_correct, all_reachable, walls_consistent, no_loops, no_open_areas]
      properties:
        all_visited: {type: boolean, description: No cell still has all four walls.}
        boundaries_correct: {type: boolean, description: 'The border is closed, but for the gaps allowed.'}
        all_reachable: {type: boolean, description: There is one region.}
        walls_consistent: {type: boolean, description: Both cells agree on every wall between them.}
        no_loops: {type: boolean, description: There is at most one way between any two cells.}
        no_open_areas: {type: boolean, description: No 2x2 block lacks all four inner walls.}
        size_correct:
          type: [boolean, 'null']
          description: The size is the one expected. Only present with `rows` or `cols`.
        depth_first: {type: boolean, description: 'A depth-first search can have carved the maze. Only present with `algorithm`, and where thin walls show it.'}
        looks_random: {type: boolean, description: That search did not always take its neighbours in one order. Only present with `algorithm`.}
    PathChecks:
      type: object
      description: Which of a path's checks hold.
      required: [starts_at_start, moves_legal, reaches_exit, no_revisits, shortest]
      properties:
        starts_at_start: {type: boolean, description: The path begins at the start.}
        moves_legal: {type: boolean, description: Every move goes through a passage.}
        reaches_exit: {type: boolean, description: The path ends at the exit.}
        no_revisits: {type: boolean, description: No cell comes twice.}
        shortest: {type: boolean, description: The path is right and none is shorter.}
        walls_unchanged:
          type: [boolean, 'null']
          description: The walls are the original's. Only present for a path marked on a redrawn maze.
    Position:
      type: array
      items: {type: integer, minimum: 0}
      description: '`[row, col]`, from 0, with row 0 at the top.'
      maxItems: 2
      minItems: 2
    Problem:
      type: object
      description: An RFC 9457 problem document.
      required: [type, title, status, code, detail]
      properties:
        type: {type: string, description: 'Always `about:blank`; `code` tells the problems apart.'}
        title: {type: string, description: The status in words.}
        status: {type: integer, format: int32, minimum: 0}
        code: {type: string, description: A stable name for the cause., example: invalid_value}
        detail: {type: string, description: 'The field, the value received and what is allowed.'}
        line: {type: [integer, 'null'], description: 'The line of a submitted text, from 1.', minimum: 0}
        column: {type: [integer, 'null'], description: 'The character in that line, from 1.', minimum: 0}
        choices:
          type: array
          items: {type: string}
          description: Options such as `wall=1` that would each let the text be read. Only its author knows which is right.
    RecipeRequest:
      type: object
      description: What to generate. It needs `size`, or `rows` and `cols`.
      properties:
        size:
          type: [integer, 'null']
          format: int32
          description: Rows and columns of a square maze.
          minimum: 1
        rows: {type: [integer, 'null'], format: int32, description: The number of rows., minimum: 1}
        cols: {type: [integer, 'null'], format: int32, description: The number of columns., minimum: 1}
        height:
          type: [integer, 'null']
          format: int32
          description: Another name for `rows`.
          minimum: 1
        width:
          type: [integer, 'null']
          format: int32
          description: Another name for `cols`.
          minimum: 1
        seed:
          type: [integer, 'null']
          description: 0 to 2^64-1, or its digits as a string. Random if left out.
          minimum: 0
          maximum: 18446744073709551615
        grid:
          oneOf:
            - {$ref: '#/components/schemas/Tiling'}
            - {type: 'null'}
        shape:
          oneOf:
            - {$ref: '#/components/schemas/Shape'}
            - {type: 'null'}
        mask: {description: 'Any outline: a list of up to 64 strings, in which `#` is a cell. Its own size is the default.'}
        seed_phrase:
          type: [string, 'null']
          description: 'Any text, instead of `seed`: the first six bytes of its SHA-256 are the seed.'
        algorithm:
          oneOf:
            - {$ref: '#/components/schemas/Algorithm', description: How to carve; `backtracker` by default.}
            - {type: 'null'}
        newest:
          type: [integer, 'null']
          format: int32
          description: 'For `growing-tree`: the percent of picks that take the newest cell; 50 by default.'
          maximum: 100
          minimum: 0
        start: {description: 'A position, `"farthest"` or `"random"`; the bottom right corner by default.'}
        exit: {description: 'A position, `"farthest"` or `"random"`; the top left corner by default.'}
        braid:
          type: [integer, 'null']
          format: int32
          description: The percent of dead ends to open into loops; 0 by default.
          maximum: 100
          minimum: 0
        fault:
          oneOf:
            - {$ref: '#/components/schemas/Defect', description: 'One defect to plant, for testing a checker.'}
            - {type: 'null'}
        min_length:
          type: [integer, 'null']
          description: Pass over seeds until the solution has at least this many moves.
          minimum: 0
        max_length:
          type: [integer, 'null']
          description: Pass over seeds until the solution has at most this many moves.
          minimum: 0
        min_decisions:
          type: [integer, 'null']
          description: Pass over seeds until the solution has at least this many forks.
          minimum: 0
        max_decisions:
          type: [integer, 'null']
          description: Pass over seeds until the solution has at most this many forks.
          minimum: 0
        split:
          oneOf:
            - {$ref: '#/components/schemas/Split'}
            - {type: 'null'}
      examples:
        - {seed: 42, size: 30}
    Report:
      type: object
      description: The verdict on a maze.
      required: [valid, score, rows, cols, digest, checks, counts, faults]
      properties:
        valid: {type: boolean, description: Whether every check that counts holds.}
        score: {type: number, description: Only valid work gets 1., minimum: 0, maximum: 1}
        rows: {type: integer, description: The height in cells., minimum: 0}
        cols: {type: integer, description: The width in cells., minimum: 0}
        read_as:
          oneOf:
            - {$ref: '#/components/schemas/Family', description: What a submitted text was taken for.}
            - {type: 'null'}
        ignored_lines: {$ref: '#/components/schemas/IgnoredLines'}
        ends_guessed: {type: boolean, description: Whether a submitted maze leaves its start or its exit unsaid.}
        spells_out_path: {type: boolean, description: 'Whether positions or moves come with a submitted maze. A check does not judge them; a grade does.'}
        digest: {type: string, description: 'Equal for equal inner walls, in any family and in every release.'}
        checks: {$ref: '#/components/schemas/MazeChecks', description: Which checks hold.}
        counts: {$ref: '#/components/schemas/Counts', description: The numbers behind them.}
        faults:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Evidence for each failed check.
        truncated:
          type: boolean
          description: Whether there are more faults, or cells in a fault, than are listed.
        hint:
          type: [string, 'null']
          description: The likely cause, where one repair would make the maze right.
    TextReport:
      type: object
      description: The verdict on a text. With one maze it has every field of a `Report`. With several it has one report each in `mazes`, and `score` is their mean.
      required: [valid, score, ignored_lines]
      properties:
        valid: {type: boolean, description: Whether every check that counts holds.}
        score: {type: number, description: Only valid work gets 1., minimum: 0, maximum: 1}
        rows: {type: integer, description: The height in cells., minimum: 0}
        cols: {type: integer, description: The width in cells., minimum: 0}
        read_as:
          oneOf:
            - {$ref: '#/components/schemas/Family', description: What a submitted text was taken for.}
            - {type: 'null'}
        ignored_lines: {$ref: '#/components/schemas/IgnoredLines'}
        ends_guessed: {type: boolean, description: Whether a submitted maze leaves its start or its exit unsaid.}
        spells_out_path: {type: boolean, description: 'Whether positions or moves come with a submitted maze. A check does not judge them; a grade does.'}
        digest: {type: string, description: 'Equal for equal inner walls, in any family and in every release.'}
        checks: {$ref: '#/components/schemas/MazeChecks', description: Which checks hold.}
        counts: {$ref: '#/components/schemas/Counts', description: The numbers behind them.}
        faults:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Evidence for each failed check.
        truncated:
          type: boolean
          description: Whether there are more faults, or cells in a fault, than are listed.
        hint:
          type: [string, 'null']
          description: The likely cause, where one repair would make the maze right.
        mazes:
          type: array
          items: {$ref: '#/components/schemas/Report'}
    IgnoredLines:
      type: array
      description: The numbers of the first 100 lines of a submitted text that were taken for prose.
      items: {type: integer, minimum: 1}
    Solution:
      type: object
      description: A shortest path, or the finding that there is none.
      required: [found, from, to, length, path]
      properties:
        found: {type: boolean}
        ends_guessed: {type: boolean, description: Whether a submitted maze leaves its start or its exit unsaid.}
        read_as:
          oneOf:
            - {$ref: '#/components/schemas/Family'}
            - {type: 'null'}
        from: {$ref: '#/components/schemas/Position'}
        to: {$ref: '#/components/schemas/Position'}
        length: {type: [integer, 'null'], description: The number of moves; null with no path., minimum: 0}
        moves: {type: string, description: 'On the square grid, one of N, W, S and E for each move.'}
        path:
          type: array
          items: {$ref: '#/components/schemas/Position'}
          description: Every cell, both ends included.
    Paper: {type: string, enum: [a4, letter]}
    Shape: {type: string, enum: [circle, ring, diamond, heart, star]}
    Tiling: {type: string, enum: [square, hex, triangle, polar]}
    Split:
      type: string
      description: 80, 10 and 10 percent of all mazes, decided by the walls alone.
      enum: [train, validation, test]
    Stats:
      type: object
      description: Measures of texture and difficulty.
      required: [rows, cols, cells, dead_ends, corridors, junctions, solution_length, decisions, longest_path]
      properties:
        rows: {type: integer, description: The height in cells., minimum: 0}
        cols: {type: integer, description: The width in cells., minimum: 0}
        read_as:
          oneOf:
            - {$ref: '#/components/schemas/Family', description: What a submitted text was taken for.}
            - {type: 'null'}
        cells: {type: integer, description: Cells that are part of the maze., minimum: 0}
        dead_ends: {type: integer, description: Cells with one passage., minimum: 0}
        corridors: {type: integer, description: Cells with two passages., minimum: 0}
        junctions: {type: integer, description: Cells with three passages or more., minimum: 0}
        solution_length:
          type: [integer, 'null']
          description: The moves of a shortest path from the start to the exit; null if there is none.
          minimum: 0
        decisions:
          type: [integer, 'null']
          description: The cells of that path, but for its last, with more than one way on.
          minimum: 0
        longest_path:
          $ref: '#/components/schemas/LongestPath'
          description: The two cells farthest apart among those that reach the exit.
    StatsWithDistances:
      allOf:
        - {$ref: '#/components/schemas/Stats'}
        - type: object
          properties:
            distances:
              type: [array, 'null']
              items:
                type: array
                items: {type: [integer, 'null'], format: int32, minimum: 0}
              description: Rows of each cell's moves to the nearest exit; null where there is no way.
      description: The stats, with the distances on request.
    Steps:
      type: object
      description: The passages in the order they were carved.
      required: [id, rows, cols, steps]
      properties:
        id: {type: string}
        rows: {type: integer, minimum: 0}
        cols: {type: integer, minimum: 0}
        steps:
          type: array
          items:
            type: array
            items: {$ref: '#/components/schemas/Position'}
          description: Pairs of the cell left and the cell entered.
    Summary:
      type: object
      description: A generated maze without its cells.
      required: [id, rows, cols, seed, algorithm, start, exit]
      properties:
        id:
          type: string
          description: The recipe in its one spelling, which rebuilds the maze anywhere and for ever.
          example: backtracker-30x40-42
        rows: {type: integer, minimum: 0}
        cols: {type: integer, minimum: 0}
        grid: {$ref: '#/components/schemas/Tiling'}
        shape: {$ref: '#/components/schemas/Shape'}
        seed: {type: integer, minimum: 0}
        algorithm: {$ref: '#/components/schemas/Algorithm'}
        newest:
          type: [integer, 'null']
          format: int32
          description: Only for `growing-tree`.
          minimum: 0
        braid:
          type: [integer, 'null']
          format: int32
          description: Only for a braided maze.
          minimum: 0
        fault:
          oneOf:
            - {$ref: '#/components/schemas/Defect'}
            - {type: 'null'}
        start: {$ref: '#/components/schemas/Position'}
        exit: {$ref: '#/components/schemas/Position'}
    Surroundings:
      type: object
      description: One cell and its neighbours.
      required: [at, cell, walls, neighbors, connected_neighbors]
      properties:
        at: {$ref: '#/components/schemas/Position', description: The cell's position.}
        cell: {type: integer, format: int32, description: The cell's byte., minimum: 0}
        walls:
          type: array
          items: {$ref: '#/components/schemas/Direction'}
          description: The sides that have a wall.
        neighbors:
          type: array
          items: {$ref: '#/components/schemas/Direction'}
          description: The sides that have a cell beyond them.
        connected_neighbors:
          type: array
          items: {$ref: '#/components/schemas/Direction'}
          description: The sides that have a passage.
